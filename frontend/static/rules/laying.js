import { Game } from "./game.js";
import { beside, CELLS } from "./level.js";
import { PIECES } from "./pieces.js";
import { opposite } from "./tile.js";

/**
 * @typedef {object} Passage the brew's way through one piece
 * @property {number} cell
 * @property {number} from the opening that it enters by
 * @property {number} to the opening that it leaves by
 * @property {number} enteredAt
 * @property {number} leavesAt
 * @property {number} points what it pays, unless it is sped up
 * @property {boolean} [pumped]
 * @property {{at: number, leavesAt: number}} [hurried] a speed-up, and when it was due before
 *
 * @typedef {{time: number, cell: number, points: number, kind: string}} Award
 * @typedef {{time: number, cell: number, side: number, into: number, cause: string}} Spill
 * @typedef {{clear: number, unused: number, penalty: number, total: number, end?: number,
 *   full?: number}} Bonus
 */

export const FAST_PACE = 250;
export const LEVEL_BREAK = 2000;
export const TIME_LIMIT = 3600000;
export const QUEUE_LENGTH = 5;

/**
 * What the modes of Pipe Rush share: a countdown, the flow, and a break before the next level.
 * A mode deals its levels and pieces, and calls `startLevel` once it is set up.
 */
export class Laying extends Game {
  /** @type {Record<string, boolean>} */
  static MOVES = { lay: true, pour: false, end: false };

  status = "playing";
  mode = "";
  level = 0;
  score = 0;
  cleared = 0;
  /** @type {number[]} */ queue = [];
  /** @type {Iterator<number, never>} */ dealer = /** @type {any} */ ([].values());

  // The level being played; startLevel sets all of these.
  /** @type {"countdown" | "flowing" | "cleared" | "over"} */ phase = "countdown";
  /** @type {number[]} */ crates = [];
  /** @type {number[]} */ pieces = [];
  /** How often the brew has entered each cell. @type {number[]} */ passes = [];
  /** @type {Passage[]} */ path = [];
  /** @type {Award[]} */ awards = [];
  /** @type {Spill | null} */ spill = null;
  /** @type {Bonus | null} */ bonus = null;
  tank = 0;
  facing = 0;
  goal = 0;
  pace = 0;
  countdown = 0;
  length = 0;
  fast = false;
  startedAt = 0;
  pourAt = 0;
  nextLevelAt = Infinity;

  constructor() {
    super(CELLS);
  }

  /** @param {number} time */
  advance(time) {
    while (!this.over) {
      const due = this.bonus ? this.nextLevelAt : (this.path.at(-1)?.leavesAt ?? this.pourAt);
      if (time < Math.min(due, TIME_LIMIT)) return;
      this.time = Math.min(due, TIME_LIMIT);
      if (due > TIME_LIMIT) this.finish("timeout");
      else if (this.bonus) this.startLevel();
      else this.#flow();
    }
  }

  /** @param {number} cell */
  canLay(cell) {
    const taken = cell === this.tank || this.crates.includes(cell) || this.passes[cell] > 0;
    return !this.over && !this.bonus && cell in this.pieces && !taken;
  }

  /** @type {Game["perform"]} */
  perform(time, kind, cell) {
    const last = this.path.at(-1);
    if (kind === "lay") {
      if (!this.canLay(cell)) return false;
      if (this.pieces[cell]) this.award(cell, -50, "replace", time);
      this.pieces[cell] = this.queue[0];
      this.queue = [...this.queue.slice(1), this.dealer.next().value];
    } else if (kind === "end") this.finish("ended");
    else if (this.bonus || this.fast) return false;
    else if (last) {
      this.fast = true;
      last.hurried = { at: time, leavesAt: last.leavesAt };
      last.leavesAt = Math.min(last.leavesAt, time + FAST_PACE);
    } else {
      this.pourAt = time;
      this.advance(time);
    }
    return true;
  }

  outcome() {
    return { ...super.outcome(), score: this.score, cleared: this.cleared };
  }

  /** @param {string} status */
  finish(status) {
    super.finish(status);
    this.phase = "over";
  }

  /** @param {Iterator<number, never>} dealer */
  fillQueue(dealer) {
    this.dealer = dealer;
    this.queue = Array.from({ length: QUEUE_LENGTH }, () => dealer.next().value);
  }

  /** Sets the level's terms, and puts on the empty table what stands there from the start. */
  deal() {}

  startLevel() {
    this.level++;
    this.phase = "countdown";
    this.pieces = Array(CELLS).fill(0);
    this.passes = Array(CELLS).fill(0);
    this.path = [];
    this.awards = [];
    this.spill = this.bonus = null;
    this.length = 0;
    this.fast = false;
    this.deal();
    this.startedAt = this.time;
    this.pourAt = this.time + this.countdown;
    this.nextLevelAt = Infinity;
  }

  /**
   * The cell that brew reaches by a side, or -1.
   * @param {number} cell
   * @param {number} side
   */
  beyond(cell, side) {
    return beside(cell, side);
  }

  /** @param {Passage} passage */
  enter(passage) {
    this.path.push(passage);
    this.passes[passage.cell]++;
  }

  /** @param {Passage} passage */
  leave({ cell, points }) {
    this.length++;
    this.award(cell, this.fast ? 2 * points : points, "piece");
    if (this.passes[cell] > 1) this.award(cell, this.payCrossing(), "cross");
  }

  payCrossing() {
    return 100;
  }

  /** @param {Spill} spill */
  stop(spill) {
    this.spill = spill;
    if (this.length < this.goal) this.finish("spilled");
    else this.clear(this.countBonus());
  }

  /**
   * Whether a cell has a piece that the player laid and the brew has not reached.
   * @param {number} cell
   */
  isUnused(cell) {
    return this.pieces[cell] > 0 && !this.passes[cell];
  }

  /** @returns {Bonus} */
  countBonus() {
    const unused = this.pieces.filter((_, cell) => this.isUnused(cell)).length;
    return { clear: 200, unused, penalty: 25 * unused, total: 200 - 25 * unused };
  }

  /** @param {Bonus} bonus */
  clear(bonus) {
    this.bonus = bonus;
    this.score = Math.max(0, this.score + bonus.total);
    this.cleared++;
    this.phase = "cleared";
    this.nextLevelAt = this.time + LEVEL_BREAK;
  }

  /**
   * @param {number} cell
   * @param {number} points
   * @param {string} kind
   */
  award(cell, points, kind, time = this.time) {
    this.score = Math.max(0, this.score + points);
    this.awards.push({ time, cell, points, kind });
  }

  /** The brew leaves the tank or its piece, and tries the next cell. */
  #flow() {
    const [{ time }, last] = [this, this.path.at(-1)];
    const { cell, to: side } = last ?? { cell: this.tank, to: this.facing };
    this.phase = "flowing";
    if (last) this.leave(last);
    const [into, from] = [this.beyond(cell, side), opposite(side)];
    const { channels, delay, points } = PIECES[this.pieces[into] ?? 0];
    // One brew has one way: it can never come to an opening whose channel is already wet.
    const to = channels[from];
    const leavesAt = time + delay * (this.fast ? FAST_PACE : this.pace);
    if (to) this.enter({ cell: into, from, to, enteredAt: time, leavesAt, points });
    else this.stop({ time, cell, side, into, cause: this.#obstacle(into) });
  }

  /** @param {number} cell */
  #obstacle(cell) {
    if (cell < 0) return "edge";
    if (cell === this.tank) return "tank";
    if (this.crates.includes(cell)) return "crate";
    return this.pieces[cell] ? "closed" : "empty";
  }
}
