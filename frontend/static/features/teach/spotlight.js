import { describePlace } from "../../board/words.js";
import { reveal } from "../../board/zoom.js";
import { drawLit, drawSettled } from "../../draw/cues.js";
import { drawDashedEdge } from "../../draw/highlight.js";
import { make, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";

/**
 * @typedef {object} Marks
 * @property {number} [cell] the tile to point at
 * @property {boolean} [isUnplaced] whether the words leave it to the eye to find that tile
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

  /**
   * @param {import("../../games/pipes/page.js").PipesPage} page
   * @param {import("../../shell/advice.js").Advice} advice
   */
  constructor(page, advice) {
    this.advice = advice;
    this.stage = page.stage;
    page.cleared.listen(() => this.clear());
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
    const { layout } = this.stage;
    return layout ? describePlace(layout, cell) : "";
  }

  /**
   * @param {string | (() => string)} words a function if they name a place, which a shift changes
   * @param {Marks} marks
   */
  show(words, marks = {}) {
    this.#marks = marks;
    this.#words = typeof words === "string" ? () => words : words;
    this.#write();
    const hasPlaces = marks.isUnplaced || marks.because?.length;
    this.advice.show(this, this.#seen, ...(hasPlaces ? [this.#unseen] : []));
    if (marks.cell !== undefined) reveal(this.stage, marks.cell);
    this.stage.redraw();
  }

  clear() {
    this.#marks = {};
    this.#words = () => "";
    this.advice.withdraw(this);
    this.stage.redraw();
  }

  #write() {
    const { cell = 0, isUnplaced, because = [], settled = [] } = this.#marks;
    /** @param {number[]} cells */
    const list = (cells) => cells.map((cell) => this.place(cell)).join("; ");
    const open = because.filter((cell) => !settled.includes(cell));
    const sentences = [
      isUnplaced && gettext("Marked: {place}.", { place: this.place(cell) }),
      open.length && gettext("Lit: {places}.", { places: list(open) }),
      settled.length && gettext("Lit and ticked: {places}.", { places: list(settled) }),
    ];
    // The same words written again would be read out again.
    if (this.#seen.data !== this.#words()) this.#seen.data = this.#words();
    setText(this.#unseen, ["", ...sentences.filter(Boolean)].join(" "));
  }
}
