
function moveInList(step) {
  const rows = [...document.querySelectorAll(".rows a")];
  const at = rows.indexOf(document.activeElement);
  const to = rows[at < 0 ? 0 : at + step];
  to?.focus();
  return to;
}

// No key decides anything: "a" only moves to the button.
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector(":popover-open")) return;
  const inList = event.target.matches(".rows a, [type=search]");
  const typing = event.target.matches("input, textarea, select");
  const step = { ...(!typing && { j: 1, k: -1 }), ...(inList && { ArrowDown: 1, ArrowUp: -1 }) }[event.key];
  if (step && moveInList(step)) return event.preventDefault();
  if (typing) return;
  const key = CSS.escape(event.key);
  const target = document.querySelector(`[data-key="${key}"], [data-focus="${key}"]`);
  if (!target?.checkVisibility()) return;
  event.preventDefault();
  target.focus();
  if (target.dataset.key) target.click();
});
