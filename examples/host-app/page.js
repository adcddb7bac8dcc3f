// The event is a hint for the page. The back end acts only on the grant.
document.addEventListener("countersign-status", ({ detail }) => {
  if (detail.status === "executed") document.getElementById("news").textContent = "The assistant has finished.";
});
