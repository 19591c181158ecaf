/** This page stands in for another, which comes back with the signal. A round may be waiting. */

const EVERY = 3000;

const reloadIfReached = () =>
  fetch(location.href, { method: "HEAD" }).then(
    () => location.reload(),
    () => {},
  );

if (!location.pathname.endsWith("/offline/")) {
  addEventListener("online", reloadIfReached);
  setInterval(() => document.hidden || reloadIfReached(), EVERY);
}
