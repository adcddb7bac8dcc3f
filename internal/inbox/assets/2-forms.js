
function filterWhileTyping(form) {
  let timer;
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
      document.body.dataset.here = location.pathname + (query.size ? `?${query}` : "");
      history.replaceState(null, "", document.body.dataset.here);
      refresh();
    }, 150);
  });
}

document.querySelectorAll("form.filters").forEach(filterWhileTyping);

for (const zone of document.querySelectorAll(".drop")) {
  zone.form.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("over");
  });
  zone.form.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.form.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    zone.classList.remove("over");
    zone.control.files = event.dataTransfer.files;
  });
}

// A second click would otherwise be answered with "too late", about the first.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  if (event.timeStamp - form.sentAt < 2000) event.preventDefault();
  else form.sentAt = event.timeStamp;
});
