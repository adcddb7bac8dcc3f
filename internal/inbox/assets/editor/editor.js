
// The server works out everything. This script asks it after each pause in typing, and shows its answer in place.
function editLive(editor) {
  let timer;
  let asked = 0;
  let sending = Promise.resolve();
  let unsent = false;
  const typed = () => new URLSearchParams(new FormData(editor));
  const names = (form) => [...form.querySelectorAll("input, textarea")].map((el) => el.name).join();
  const showBar = (id) => document.querySelectorAll(".bar").forEach((bar) => (bar.hidden = bar.id !== id));
  const post = (options) => fetch(editor.getAttribute("action"), { method: "POST", body: typed(), headers: { "Countersign-Refresh": "1" }, ...options });

  // A box that the server has filled anew, such as a price after a new quantity.
  function follow(box, fresh) {
    if (fresh.hasAttribute("aria-invalid")) box.setAttribute("aria-invalid", "true");
    else box.removeAttribute("aria-invalid");
    if (box.type === "checkbox" || box.value === fresh.value) return;
    const { selectionStart, selectionEnd } = box;
    const whole = selectionStart === 0 && selectionEnd === box.value.length;
    box.value = fresh.value;
    if (box !== document.activeElement || selectionStart === null) return;
    if (whole) box.select();
    else box.setSelectionRange(selectionStart, selectionEnd);
  }

  function replaceBoxes(fresh) {
    const { id, selectionStart, selectionEnd } = document.activeElement;
    const unfolded = [...editor.querySelectorAll("details[open]")].map((el) => el.id);
    editor.replaceChildren(...fresh.childNodes);
    for (const el of editor.querySelectorAll("[data-echo]")) sent.delete(el.id);
    for (const el of unfolded) byId(el)?.setAttribute("open", "");
    byId(id)?.focus({ preventScroll: true });
    if (Number.isInteger(selectionStart)) byId(id)?.setSelectionRange(selectionStart, selectionEnd);
  }

  function show(page) {
    const fresh = page.getElementById("editor");
    if (fresh.elements.digest.value !== editor.elements.digest.value) return showBar("moved-on");
    if (names(fresh) === names(editor)) {
      const boxes = fresh.querySelectorAll("input, textarea");
      editor.querySelectorAll("input, textarea").forEach((box, i) => follow(box, boxes[i]));
    } else replaceBoxes(fresh);
    sent.delete("saving");
    for (const el of document.querySelectorAll("[data-echo]")) swap(el, page.getElementById(el.id));
    for (const el of editor.querySelectorAll(".typing")) el.classList.remove("typing");
    byId("saving").classList.remove("offline");
    showBar("saving");
    document.activeElement.closest(".find, .line")?.querySelector(".products")?.scrollIntoView({ block: "nearest" });
  }

  async function ask(mine) {
    if (mine !== asked) return;
    unsent = false;
    const response = await post().catch(() => null);
    const page = new DOMParser().parseFromString((await response?.text().catch(() => "")) ?? "", "text/html");
    if (mine !== asked) return;
    if (response?.status === 202) showBar("signed-out");
    else if (page.getElementById("editor")) show(page);
    else {
      unsent = true;
      byId("saving").classList.add("offline");
    }
  }

  function changed(event) {
    const mine = ++asked;
    unsent = true;
    event.target.closest(".page")?.classList.add("typing");
    for (const button of byId("saving").querySelectorAll("[name=save]")) button.disabled = true;
    clearTimeout(timer);
    // One request at a time, so that the server keeps the latest.
    if (!event.isComposing) timer = setTimeout(() => (sending = sending.then(() => ask(mine))), event.target.type === "checkbox" ? 0 : 200);
  }
  editor.addEventListener("input", changed);
  editor.addEventListener("compositionend", changed);

  editor.addEventListener("submit", () => {
    asked++;
    unsent = false;
  });
  const keep = () => unsent && post({ keepalive: true }).catch(() => {});
  addEventListener("beforeunload", keep);
  document.addEventListener("visibilitychange", () => document.hidden && keep());

  editor.addEventListener("keydown", (event) => {
    if (event.isComposing || !event.target.matches("input, .products button")) return;
    const group = event.target.closest(".find, .line");
    const stops = group ? [group.querySelector("input[id]"), ...group.querySelectorAll(".products button")] : [];
    const at = stops.indexOf(event.target);
    const to = at >= 0 && stops[at + { ArrowDown: 1, ArrowUp: -1, Enter: at === 0 ? 1 : NaN }[event.key]];
    if (to) to.focus();
    if (to || (event.key === "Enter" && event.target.matches("input"))) event.preventDefault();
  });

  // A click in a gap takes all of it, so that typing replaces it.
  editor.addEventListener("click", ({ target }) => {
    if (!target.matches(".page textarea") || target.selectionStart !== target.selectionEnd) return;
    for (const { textContent: gap } of target.parentElement.querySelectorAll(".gap")) {
      const start = target.value.lastIndexOf(gap, target.selectionStart);
      if (start >= 0 && target.selectionStart <= start + gap.length) target.setSelectionRange(start, start + gap.length);
    }
  });

  history.replaceState(null, "", location.pathname); // a reload then asks for what was kept, and posts nothing old
  editor.querySelector("input[autofocus]")?.select();
}

editLive(byId("editor"));
