import { isElsewhere, part } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";

/** @import { Grid } from "../board/grid.js" */

/** A game's last hurried Enter must not dismiss its result. */
const DEAF_TIME = 1000;

/** The cards that lie over a board, one at a time: menu, cover, result. */
export class Cards {
  /** The part name of the card that is up. @type {string | null} */
  current = null;
  /** @type {Signal<string | null>} */
  changed = new Signal();
  #isDeaf = false;
  #deafTimer = 0;

  /**
   * @param {HTMLElement} element the game, with its cards and its board
   * @param {Grid} grid
   */
  constructor(element, grid) {
    this.element = element;
    this.grid = grid;
    addEventListener("keydown", (event) => this.#hear(event), { capture: true });
  }

  /**
   * @param {string | null} name null puts the card away and gives the board the focus
   * @param {boolean} deaf whether it ignores Enter for a moment
   */
  show(name, deaf = false) {
    const { element, current: previous } = this;
    if (previous) part(element, previous).hidden = true;
    this.current = name;
    this.changed.send(name);
    element.dataset.card = name ?? "";
    this.#setDeaf(deaf);
    for (const covered of element.querySelectorAll(".grid, [data-in-play]"))
      covered.toggleAttribute("inert", !!name);
    if (name) {
      const card = part(element, name);
      card.hidden = false;
      card.focus({ preventScroll: true });
    } else if (previous) {
      // The player may have scrolled towards the how-to, and play needs the whole board.
      scrollTo(0, 0);
      this.grid.focus();
    }
  }

  /** @param {boolean} deaf */
  #setDeaf(deaf) {
    this.#isDeaf = this.element.toggleAttribute("data-deaf", deaf);
    clearTimeout(this.#deafTimer);
    if (deaf) this.#deafTimer = setTimeout(() => this.#setDeaf(false), DEAF_TIME);
  }

  /**
   * Enter presses a card's main button, unless it means something else where the focus is.
   * @param {KeyboardEvent} event
   */
  #hear(event) {
    const { key, repeat, target } = event;
    if (!this.current || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Enter" && (repeat || (this.#isDeaf && !isElsewhere(event)))) {
      event.preventDefault();
      event.stopPropagation();
    } else if (this.#isDeaf && /^( |Arrow)/.test(key)) {
      // On the card itself, these would only scroll it away.
      if (target === part(this.element, this.current)) event.preventDefault();
    } else if (
      key === "Enter" &&
      !isElsewhere(event) &&
      !(target instanceof Element && target.closest("a, button, input"))
    ) {
      event.preventDefault();
      /** @type {HTMLElement | null} */ (
        part(this.element, this.current).querySelector("[data-enter]:not([hidden])")
      )?.click();
    }
  }
}
