
// Colleagues see who has a card or its editor in front of them. The server forgets a page that falls silent.
if (document.querySelector("#card, #editor")) {
  const tell = (open) => {
    const body = new URLSearchParams(open ? {} : { left: "yes" });
    fetch(`${document.body.dataset.here}/viewing`, { method: "POST", body, keepalive: true }).catch(() => null);
  };
  setInterval(() => document.hidden || tell(true), 15_000);
  addEventListener("pageshow", () => document.hidden || tell(true));
  // Leaving the page hides it too.
  document.addEventListener("visibilitychange", () => tell(!document.hidden));
}
