import { checkSeed } from "../game.js";
import { Laying } from "../laying.js";
import { beside, CELLS, HEIGHT, WIDTH } from "../level.js";
import { END, PIECES } from "../pieces.js";
import { DOWN, LEFT, opposite, RIGHT } from "../tile.js";
import { dealLevel, NEW_AT } from "./level.js";

/** @import { Bonus, Passage, Spill } from "../laying.js" */

/** The break before a level that brings something new is long enough to read about it. */
const LONG_BREAK = 4000;
const GAP_POINTS = 100;
const CROSSING_POINTS = 200;
const FIVE_CROSSINGS_POINTS = 3000;
const FULL_TABLE_POINTS = 10000;

/** The mode of Pipe Rush in which every few levels bring something new. */
export class Arcade extends Laying {
  static MOVES = { ...Laying.MOVES, hold: false };

  mode = "arcade";
  #seed;

  // The level being played; deal sets all of these.
  isDrop = false;
  /** @type {Map<number, number>} */ fixed = new Map();
  /** @type {number[]} */ gaps = [];
  end = -1;
  reserve = 0;
  crossings = 0;
  /** How many more pieces a pump will speed the brew through. */
  boost = 0;

  /**
   * @param {import("../game.js").Header} header
   * @param {number} firstLevel later than 1 only in practice
   */
  constructor(header, firstLevel = 1) {
    super();
    this.#seed = checkSeed(header.seed);
    this.level = firstLevel - 1;
    this.startLevel();
  }

  deal() {
    Object.assign(this, dealLevel(this.#seed, this.level));
    for (const [cell, piece] of this.fixed) this.pieces[cell] = piece;
    this.fillQueue(this.dealer);
    this.reserve = this.crossings = this.boost = 0;
  }

  /**
   * Where a piece that is laid on a cell comes to lie. Negative if its column is full.
   * @param {number} cell
   */
  landing(cell) {
    if (!this.isDrop) return cell;
    let lowest = CELLS - WIDTH + (cell % WIDTH);
    while (this.pieces[lowest] || lowest === this.tank) lowest -= WIDTH;
    return lowest;
  }

  /** @param {number} cell */
  canLay(cell) {
    return cell >= 0 && !this.fixed.has(cell) && super.canLay(this.landing(cell));
  }

  /** @type {Laying["perform"]} */
  perform(time, kind, cell) {
    if (kind !== "hold") return super.perform(time, kind, this.landing(cell));
    if (this.bonus) return false;
    const [piece, ...rest] = this.queue;
    this.queue = this.reserve ? [this.reserve, ...rest] : [...rest, this.dealer.next().value];
    this.reserve = piece;
    return true;
  }

  /** @type {Laying["beyond"]} */
  beyond(cell, side) {
    const next = beside(cell, side);
    if (next >= 0) return next;
    const [row, column] = [Math.floor(cell / WIDTH), cell % WIDTH];
    if (!this.gaps.includes(side & (LEFT | RIGHT) ? row : HEIGHT + column)) return -1;
    if (side & (LEFT | RIGHT)) return row * WIDTH + (WIDTH - 1 - column);
    return side === DOWN ? column : CELLS - WIDTH + column;
  }

  /** @param {Passage} passage */
  enter(passage) {
    if (this.boost) {
      this.boost--;
      passage.pumped = true;
      passage.points *= 2;
      passage.leavesAt = this.time + Math.floor((passage.leavesAt - this.time) / 2);
    }
    this.boost = PIECES[this.pieces[passage.cell]].boost || this.boost;
    if (this.isDrop) passage.points *= 2;
    super.enter(passage);
  }

  /** @param {Passage} passage */
  leave(passage) {
    super.leave(passage);
    const { cell, to } = passage;
    if (beside(cell, to) !== this.beyond(cell, to)) this.award(cell, GAP_POINTS, "gap");
  }

  payCrossing() {
    this.crossings++;
    return CROSSING_POINTS * this.crossings + (this.crossings === 5 ? FIVE_CROSSINGS_POINTS : 0);
  }

  /** @param {Spill} spill */
  stop(spill) {
    const isAtEnd = this.pieces[spill.into] === END + opposite(spill.side);
    if (isAtEnd) spill.cause = "end";
    if (isAtEnd || this.end < 0) return super.stop(spill);
    this.spill = spill;
    this.finish("spilled");
  }

  /** @param {number} cell */
  isUnused(cell) {
    return !this.isDrop && !this.fixed.has(cell) && super.isUnused(cell);
  }

  /** @returns {Bonus} */
  countBonus() {
    const { clear: usual, unused, penalty } = super.countBonus();
    const clear = this.isDrop ? 0 : usual;
    const end = this.end < 0 ? 0 : PIECES[this.pieces[this.end]].points;
    const covered = this.length - this.crossings + 1 + this.crates.length + (end ? 1 : 0);
    const full = covered === CELLS ? FULL_TABLE_POINTS : 0;
    return { clear, unused, penalty, end, full, total: clear - penalty + end + full };
  }

  /** @param {Bonus} bonus */
  clear(bonus) {
    super.clear(bonus);
    if (NEW_AT.has(this.level + 1)) this.nextLevelAt = this.time + LONG_BREAK;
  }

  /** Where the pipe that is laid so far leads: the pieces still to come, and the first gap in it. */
  lookAhead() {
    let { cell, to: side } = this.path.at(-1) ?? { cell: this.tank, to: this.facing };
    const ahead = [];
    for (;;) {
      const [into, from] = [this.beyond(cell, side), opposite(side)];
      const to = PIECES[this.pieces[into] ?? 0].channels[from];
      if (!to) return { ahead, cell, side, into, isAtEnd: this.pieces[into] === END + from };
      ahead.push({ cell: into, from });
      [cell, side] = [into, to];
    }
  }
}
