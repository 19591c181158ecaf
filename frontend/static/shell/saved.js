import { make, part } from "../lib/dom.js";
import { gettext } from "../lib/messages.js";
import { Signal } from "../lib/signal.js";
import { cloud, outbox, saves, storage, synced } from "../store/device.js";

/** @import { Cards } from "./cards.js" */

/** The line under the board that says where the game is saved, and offers to restore another. */
export class SavedLine {
  /** Sent with a slot whose game the player has just picked here. @type {Signal<string>} */
  picked = new Signal();
  #words = make("span");
  #button = make("button", { type: "button", className: "restore", hidden: true });
  #cards;
  /** Empty while no saved game is on the board. */
  #slot = "";
  /** The slot in which the menu would start a game, if the page has said. */
  #menuSlot = "";
  #isDelivered = true;
  /** Whether the choice that now waits was put to the player already. */
  #hasAsked = false;
  /** @type {import("./choice.js").Choice | undefined} */
  #choice;

  /**
   * @param {HTMLElement} element
   * @param {Cards} cards
   */
  constructor(element, cards) {
    this.#cards = cards;
    element.append(this.#words, " ", this.#button);
    this.#button.addEventListener("click", () => this.#ask(this.#buttonSlot));
    const update = () => this.#update();
    // A card may cover the line, so the button goes onto whichever card is up.
    cards.changed.listen((name) => {
      (name ? part(cards.element, name) : element).append(this.#button);
      update();
    });
    outbox.flushed.listen((all) => {
      this.#isDelivered = all;
      update();
    });
    for (const signal of [saves.written, saves.replaced, synced]) signal.listen(update);
    addEventListener("offline", update);
  }

  /**
   * Follows a slot, and asks at once if two of its games have parted.
   * @param {string} slot
   */
  follow(slot) {
    if (this.#slot !== slot) this.#hasAsked = false;
    this.#slot = slot;
    this.#update();
  }

  /**
   * Has the menu offer a slot's earlier games, whatever is on the board behind it.
   * @param {string} slot
   */
  offerInMenu(slot) {
    this.#menuSlot = slot;
    this.#update();
  }

  get #buttonSlot() {
    return (this.#cards.current === "menu" && this.#menuSlot) || this.#slot;
  }

  get #sentence() {
    const slot = this.#slot;
    const isNewer = slot ? saves.newer.has(slot) : saves.newer.size > 0;
    if (isNewer || cloud?.slots.get(slot)?.isNewer)
      return gettext("A newer release saved a game here, so it is left alone. Reload to update.");
    const reached = navigator.onLine && this.#isDelivered && cloud?.reached !== false;
    if (!slot) return reached ? "" : gettext("Offline");
    if (reached && cloud?.isSynced(slot) && outbox.letters.length === 0) return gettext("Synced");
    if (!storage.lasting) return gettext("Not saved: this browser’s storage is full or blocked");
    return reached ? gettext("Saved here") : gettext("Offline, saved here");
  }

  #update() {
    const undecided = saves.shelf.isUndecided(this.#slot);
    this.#words.textContent = this.#sentence;
    this.#button.textContent = saves.shelf.isUndecided(this.#buttonSlot)
      ? gettext("Choose a game")
      : gettext("Restore another game");
    this.#button.hidden = saves.shelf.list(this.#buttonSlot).length === 0;
    if (undecided && !this.#hasAsked) this.#ask(this.#slot);
    this.#hasAsked = undecided;
  }

  /** @param {string} slot */
  async #ask(slot) {
    const loaded = await import("./choice.js").catch(() => null);
    if (loaded) {
      this.#choice ??= new loaded.Choice(this.picked);
      this.#choice.offer(slot);
    } else {
      this.#words.textContent = gettext(
        "Both games are saved here. Reload when you are online to choose.",
      );
    }
  }
}
