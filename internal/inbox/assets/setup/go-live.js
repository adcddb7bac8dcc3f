
// A check of another server ends with no change in the gate, so the Go live page asks for itself.
async function awaitChecks() {
  if (!document.hidden && document.querySelector("[data-checking]")) await refresh();
  setTimeout(awaitChecks, 1000);
}

if (document.querySelector(".go-live")) awaitChecks();
