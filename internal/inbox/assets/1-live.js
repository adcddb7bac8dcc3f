// Every page works without this script. It keeps open pages current, previews
// edits as they are typed, and adds keys.
document.documentElement.classList.add("scripted");

const byId = (id) => document.getElementById(id);

async function fetchPage(address, options = {}) {
  const response = await fetch(address, { ...options, headers: { "Countersign-Refresh": "1" } });
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

// What the server last sent for each region, which a reader may since have unfolded.
const sent = new Map([...document.querySelectorAll("[data-live]")].map((el) => [el.id, el.innerHTML]));

function swap(old, fresh) {
  if (!old || !fresh || sent.get(old.id) === fresh.innerHTML) return;
  sent.set(old.id, fresh.innerHTML);
  const focused = old.contains(document.activeElement) && document.activeElement;
  const unfolded = [...old.querySelectorAll("details[open] > summary")].map((el) => el.textContent);
  const scrolled = old.scrollLeft;
  old.replaceChildren(...fresh.childNodes);
  old.scrollLeft = scrolled;
  for (const el of old.querySelectorAll("details > summary")) {
    if (unfolded.includes(el.textContent)) el.parentElement.open = true;
  }
  if (!focused) return;
  const same = (el) => (focused.href ? el.href === focused.href : el.textContent === focused.textContent);
  [...old.querySelectorAll("a, button, summary")].find(same)?.focus({ preventScroll: true });
}

let refreshes = 0;

async function refresh() {
  const mine = ++refreshes;
  const page = await fetchPage(document.body.dataset.here).catch(() => null);
  if (!page || mine !== refreshes) return;
  const card = byId("card");
  const fresh = page.getElementById("card");
  // What someone is reading is never replaced under them: they are told, and must open it again.
  if (card && fresh && card.dataset.digest !== fresh.dataset.digest) {
    byId("changed").hidden = false;
    byId("answers").hidden = true;
    return;
  }
  for (const el of document.querySelectorAll("[data-live]")) swap(el, page.getElementById(el.id));
}

// A hidden tab holds no connection, since a browser allows only a few to one host.
let changes;

function listen() {
  changes?.close();
  if (document.hidden || !document.body.dataset.here) return;
  const stream = (changes = new EventSource("/changes"));
  stream.onmessage = refresh;
  stream.onerror = () => {
    if (stream.readyState === EventSource.CLOSED) setTimeout(() => changes === stream && listen(), 10_000);
  };
}

document.addEventListener("visibilitychange", listen);
addEventListener("pageshow", listen);
addEventListener("pagehide", () => changes?.close());
document.querySelector("#nav [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
