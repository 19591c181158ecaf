/** Prepares this browser for play with no network. Loaded once the page has nothing else to do. */

import { language } from "../lib/messages.js";
import { records, saves, storage } from "../store/device.js";

/** Firefox asks the player each time, while other browsers may grant later what they refuse now. */
const ASKING_INTERVAL = 7 * 24 * 60 * 60 * 1000;

/** Safari otherwise clears a site's storage after a week away. */
function askForLastingStorage() {
  if (Math.abs(Date.now() - storage.read("asked-to-last")) < ASKING_INTERVAL) return;
  storage.write("asked-to-last", Date.now());
  navigator.storage?.persist?.().catch(() => {});
}

// Only once there is something to keep.
if (records.history.length) askForLastingStorage();
const stop = saves.written.listen(() => {
  stop();
  askForLastingStorage();
});

// It keeps the site in one language: that of the last page.
const query = language === "en-GB" ? "" : `?language=${language}`;
// There is none over plain HTTP, and one can be refused. The site then needs its network.
navigator.serviceWorker?.register(`/service-worker.js${query}`).catch(() => {});
