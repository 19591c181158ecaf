// Runs before the first paint, so that a chosen theme never flashes the other one.
try {
  document.documentElement.dataset.theme = localStorage.getItem("pipeyard:theme") ?? "";
} catch {
  // With storage blocked, the system's theme holds.
}
