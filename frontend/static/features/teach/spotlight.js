import { describeSpot } from "../../board/words.js";
import { drawLit, drawSettled } from "../../draw/cues.js";
import { drawDashedEdge } from "../../draw/highlight.js";
import { byId, make } from "../../lib/dom.js";
import { reveal } from "../tools/lens.js";

/**
 * @typedef {object} Marks
 * @property {number} [cell] the tile to point at
 * @property {number[]} [because] the tiles to light
 * @property {number[]} [settled] those of them to tick
 */

/** Points at one tile, lights those that a reason rests on, and says something about them. */
export class Spotlight {
  /** @type {Marks} */
  #marks = {};
  #words = () => "";
  #seen = new Text();
  #unseen = make("span", { className: "unseen" });

  /** @param {import("../../shell/puzzle-page.js").PuzzlePage} page */
  constructor(page) {
    this.stage = page.stage;
    page.opened.listen(() => this.clear());
    this.stage.laidOut.listen(() => this.#write());
    this.stage.overlays.push((painter) => {
      const { cell, because = [], settled = [] } = this.#marks;
      for (const lit of because) drawLit(painter, lit);
      for (const lit of settled) drawSettled(painter, lit);
      if (cell !== undefined) drawDashedEdge(painter, painter.layout.spot(cell));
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
   * @param {string | (() => string)} words a function if they name a place, which a shift changes
   * @param {Marks} marks
   */
  show(words, marks = {}) {
    this.#marks = marks;
    this.#words = typeof words === "string" ? () => words : words;
    this.#write();
    byId("advice").replaceChildren(this.#seen, ...(marks.because?.length ? [this.#unseen] : []));
    if (marks.cell !== undefined) reveal(this.stage, marks.cell);
    this.stage.redraw();
  }

  /** Leaves alone any advice that has since taken the place of its own. */
  clear() {
    this.#marks = {};
    this.#words = () => "";
    this.#seen.remove();
    this.#unseen.remove();
    this.stage.redraw();
  }

  #write() {
    const { because = [], settled = [] } = this.#marks;
    /** @param {number[]} cells */
    const list = (cells) => cells.map((cell) => this.place(cell)).join("; ");
    const open = because.filter((cell) => !settled.includes(cell));
    const lit = open.length ? ` Lit: ${list(open)}.` : "";
    const ticked = settled.length ? ` Lit and ticked: ${list(settled)}.` : "";
    // The same words written again would be read out again.
    if (this.#seen.data !== this.#words()) this.#seen.data = this.#words();
    if (this.#unseen.textContent !== lit + ticked) this.#unseen.textContent = lit + ticked;
  }
}
