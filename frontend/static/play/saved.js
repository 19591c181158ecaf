/** The line under the board that says where the game is saved. */

import { cloud, outbox, saves, storage, synced } from "../store/device.js";
import { byId, make } from "./dom.js";

const NEWER = "A newer release saved a game here, so it is left alone. Reload to update.";

const words = make("span");
const button = make("button", { type: "button", hidden: true });
byId("saved").append(words, " ", button);

/** Empty while no saved game is on the board. */
let slot = "";
let delivered = true;
/** Whether the choice that now waits was put to the player already. */
let asked = false;

/**
 * Follows a slot, and asks at once if two of its games have parted.
 * @param {string} shown
 */
export function showSaved(shown) {
  if (slot !== shown) asked = false;
  slot = shown;
  update();
}

function sentence() {
  const isNewer = slot ? saves.newer.has(slot) : saves.newer.size > 0;
  if (isNewer || cloud?.slots.get(slot)?.isNewer) return NEWER;
  const reached = navigator.onLine && delivered && cloud?.reached !== false;
  if (!slot) return reached ? "" : "Offline";
  if (reached && cloud?.isSynced(slot) && outbox.letters.length === 0) return "Synced";
  if (!storage.lasting) return "Not saved: this browser’s storage is full or blocked";
  return reached ? "Saved here" : "Offline, saved here";
}

function update() {
  const undecided = saves.shelf.isUndecided(slot);
  words.textContent = sentence();
  button.textContent = undecided ? "Choose a game" : "Restore another game";
  button.hidden = saves.shelf.list(slot).length === 0;
  if (undecided && !asked) ask();
  asked = undecided;
}

async function ask() {
  const choice = await import("./choice.js").catch(() => null);
  if (choice) choice.offerChoice(slot);
  else words.textContent = "Both games are saved here. Reload when you are online to choose.";
}

button.addEventListener("click", ask);
outbox.flushed.listen((all) => {
  delivered = all;
  update();
});
for (const signal of [saves.written, saves.replaced, synced]) signal.listen(update);
addEventListener("offline", update);
