import { byId, isElsewhere } from "../lib/dom.js";
import { placeRestoreButton } from "./saved.js";

/** @import { Grid } from "../board/grid.js" */

/** The last hurried key presses of a game must not dismiss its result. */
const DEAF_TIME = 1000;

/** The cards that lie over a board, one at a time: menu, cover, result. */
export class Cards {
  /** @type {HTMLElement | null} */
  current = null;
  #deafness = 0;

  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
    addEventListener("keydown", (event) => this.#hear(event), { capture: true });
  }

  /** @param {string | null} id null puts the card away and gives the board the focus */
  show(id, deaf = false) {
    const previous = this.current;
    if (previous) previous.hidden = true;
    this.current = id ? byId(id) : null;
    placeRestoreButton(this.current);
    const game = byId("game");
    game.dataset.card = id ?? "";
    game.toggleAttribute("data-deaf", deaf);
    clearTimeout(this.#deafness);
    this.#deafness = setTimeout(() => game.removeAttribute("data-deaf"), DEAF_TIME);
    for (const part of document.querySelectorAll(".grid, [data-in-play]"))
      part.toggleAttribute("inert", !!id);
    if (this.current) {
      this.current.hidden = false;
      this.current.focus({ preventScroll: true });
    } else if (previous) {
      // The player may have scrolled towards the how-to, and play needs the whole board.
      scrollTo(0, 0);
      this.grid.focus();
    }
  }

  /**
   * Enter presses a card's main button, unless it means something else where the focus is.
   * @param {KeyboardEvent} event
   */
  #hear(event) {
    const { key, repeat, target } = event;
    if (!this.current || event.ctrlKey || event.metaKey || event.altKey) return;
    if ("deaf" in byId("game").dataset || (key === "Enter" && repeat)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (
      key === "Enter" &&
      !isElsewhere(event) &&
      !(target instanceof Element && target.closest("a, button, input"))
    ) {
      event.preventDefault();
      /** @type {HTMLElement | null} */ (
        this.current.querySelector("[data-enter]:not([hidden])")
      )?.click();
    }
  }
}
