/** The line under the board that says where the game is saved. */

import { byId, make } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";
import { cloud, outbox, saves, storage, synced } from "../store/device.js";

const NEWER = "A newer release saved a game here, so it is left alone. Reload to update.";

const words = make("span");
const button = make("button", { type: "button", className: "restore", hidden: true });
byId("saved").append(words, " ", button);

/** Sent with a slot whose game the player has just picked here. @type {Signal<string>} */
export const picked = new Signal();

/** Empty while no saved game is on the board. */
let slot = "";
/** The slot in which the menu would start a game, if the page has said. */
let menuSlot = "";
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

/**
 * Has the menu offer a slot's earlier games, whatever is on the board behind it.
 * @param {string} offered
 */
export function restoreFromMenu(offered) {
  menuSlot = offered;
  update();
}

/**
 * A card may cover the line, so the button goes onto whichever card is up.
 * @param {HTMLElement | null} card
 */
export function placeRestoreButton(card) {
  (card ?? byId("saved")).append(button);
  update();
}

const buttonSlot = () => (button.closest("#menu") && menuSlot) || slot;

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
  button.textContent = saves.shelf.isUndecided(buttonSlot())
    ? "Choose a game"
    : "Restore another game";
  button.hidden = saves.shelf.list(buttonSlot()).length === 0;
  if (undecided && !asked) ask(slot);
  asked = undecided;
}

/** @param {string} about a slot */
async function ask(about) {
  const choice = await import("./choice.js").catch(() => null);
  if (choice) choice.offerChoice(about, () => picked.send(about));
  else words.textContent = "Both games are saved here. Reload when you are online to choose.";
}

button.addEventListener("click", () => ask(buttonSlot()));
outbox.flushed.listen((all) => {
  delivered = all;
  update();
});
for (const signal of [saves.written, saves.replaced, synced]) signal.listen(update);
addEventListener("offline", update);
