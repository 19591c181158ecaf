import { drawLit } from "../draw/cues.js";
import { drawDashedEdge } from "../draw/highlight.js";
import { byId, make } from "../play/dom.js";
import { describeSpot } from "../play/words.js";
import { reveal } from "../tools/lens.js";

/** Points at one tile, lights those that a reason rests on, and says something about them. */
export class Spotlight {
  #cell = -1;
  /** @type {number[]} */
  #lit = [];

  /** @param {import("../play/puzzle-page.js").PuzzlePage} page */
  constructor(page) {
    this.stage = page.stage;
    page.opened.listen(() => this.clear());
    this.stage.overlays.push((painter) => {
      for (const cell of this.#lit) drawLit(painter, cell);
      if (this.#cell >= 0) drawDashedEdge(painter, painter.layout.spot(this.#cell));
    });
  }

  /**
   * "row 2, column 5", as the board lies on the screen.
   * @param {number} cell
   */
  place(cell) {
    return describeSpot(this.stage.painter?.layout.spot(cell) ?? [0, 0]);
  }

  /**
   * @param {string} text
   * @param {number} cell
   * @param {number[]} lit
   */
  show(text, cell = -1, lit = []) {
    this.#cell = cell;
    this.#lit = lit;
    const places = lit.slice(0, 12).map((other) => this.place(other));
    const unseen = make("span", { className: "unseen" }, ` Lit: ${places.join("; ")}.`);
    byId("advice").replaceChildren(text, ...(lit.length ? [unseen] : []));
    if (cell >= 0) reveal(this.stage, cell);
    this.stage.redraw();
  }

  clear() {
    this.show("");
  }
}
