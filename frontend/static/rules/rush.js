import { Chance } from "./chance.js";
import { checkSeed, choose, Game } from "./game.js";
import { beside, CELLS, dealLevel, MODES } from "./level.js";
import { CROSS, opposite } from "./tile.js";

export { HEIGHT, WIDTH } from "./level.js";

/**
 * @typedef {object} Passage the brew's way through one piece
 * @property {number} cell
 * @property {number} from the opening that it enters by
 * @property {number} to the opening that it leaves by
 * @property {number} enteredAt
 * @property {number} leavesAt
 * @property {{at: number, leavesAt: number}} [hurried] a speed-up, and when it was due before
 *
 * @typedef {{time: number, cell: number, points: number, kind: "piece" | "cross" | "replace"}} Award
 * @typedef {{time: number, cell: number, side: number, into: number,
 *   cause: "edge" | "empty" | "crate" | "tank" | "closed"}} Spill
 * @typedef {{clear: number, unused: number, penalty: number, total: number}} Bonus
 */

const BAG = [3, 3, 5, 5, 6, 6, 9, 9, 10, 10, 12, 12, 15, 15];
const FAST_PACE = 250;
const LEVEL_BREAK = 2000;
export const TIME_LIMIT = 3600000;

/**
 * @param {number} seed
 * @returns {Generator<number, never>}
 */
export function* dealQueue(seed) {
  const chance = new Chance(seed);
  for (;;) yield* chance.shuffle([...BAG]);
}

/** Pipe Rush: lay pieces from a queue ahead of the brew. */
export class Rush extends Game {
  static MOVES = { lay: true, pour: false, end: false };

  status = "playing";
  level = 0;
  score = 0;
  cleared = 0;
  #terms;
  #seed;
  #dealer;

  /** @param {import("./game.js").Header} header */
  constructor(header) {
    super(CELLS);
    this.#terms = choose("mode", header.mode, MODES);
    this.#seed = checkSeed(header.seed);
    this.#dealer = dealQueue(this.#seed);
    this.mode = /** @type {keyof typeof MODES} */ (header.mode);
    this.queue = Array.from({ length: 5 }, () => this.#dealer.next().value);
    this.#startLevel();
  }

  // The level being played; #startLevel sets all of these.
  /** @type {"countdown" | "flowing" | "cleared" | "over"} */ phase = "countdown";
  /** @type {number[]} */ crates = [];
  /** @type {number[]} */ pieces = [];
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

  /** @param {number} time */
  advance(time) {
    while (!this.over) {
      const due = this.bonus ? this.nextLevelAt : (this.path.at(-1)?.leavesAt ?? this.pourAt);
      if (time < Math.min(due, TIME_LIMIT)) return;
      this.time = Math.min(due, TIME_LIMIT);
      if (due > TIME_LIMIT) this.finish("timeout");
      else if (this.bonus) this.#startLevel();
      else this.#flow();
    }
  }

  /** @param {number} cell */
  canLay(cell) {
    const taken = cell === this.tank || this.crates.includes(cell) || this.#passes(cell) > 0;
    return !this.over && !this.bonus && cell in this.pieces && !taken;
  }

  /** @type {Game["perform"]} */
  perform(time, kind, cell) {
    const last = this.path.at(-1);
    if (kind === "lay") {
      if (!this.canLay(cell)) return false;
      if (this.pieces[cell]) this.#award(time, cell, -50, "replace");
      this.pieces[cell] = this.queue[0];
      this.queue = [...this.queue.slice(1), this.#dealer.next().value];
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

  #startLevel() {
    Object.assign(this, dealLevel(this.#terms, this.#seed, ++this.level));
    this.phase = "countdown";
    this.pieces = Array(CELLS).fill(0);
    this.path = [];
    this.awards = [];
    this.spill = this.bonus = null;
    this.length = 0;
    this.fast = false;
    this.startedAt = this.time;
    this.pourAt = this.time + this.countdown;
    this.nextLevelAt = Infinity;
  }

  /** The brew leaves the tank or its piece, and tries the next cell. */
  #flow() {
    const { time } = this;
    const { cell, to: side } = this.path.at(-1) ?? { cell: this.tank, to: this.facing };
    this.phase = "flowing";
    if (this.path.length) {
      this.length++;
      this.#award(time, cell, this.fast ? 100 : 50, "piece");
      if (this.#passes(cell) > 1) this.#award(time, cell, 100, "cross");
    }
    const into = beside(cell, side);
    const from = opposite(side);
    const piece = this.pieces[into];
    // One brew has one way: it can never come to an opening whose channel is already wet.
    if (piece & from) {
      const to = piece === CROSS ? side : piece ^ from;
      const leavesAt = time + (this.fast ? FAST_PACE : this.pace);
      this.path.push({ cell: into, from, to, enteredAt: time, leavesAt });
      return;
    }
    this.spill = { time, cell, side, into, cause: this.#obstacle(into) };
    if (this.length < this.goal) this.finish("spilled");
    else this.#clearLevel();
  }

  #clearLevel() {
    const unused = this.pieces.filter((piece, cell) => piece && !this.#passes(cell)).length;
    this.bonus = { clear: 200, unused, penalty: 25 * unused, total: 200 - 25 * unused };
    this.score = Math.max(0, this.score + this.bonus.total);
    this.cleared++;
    this.phase = "cleared";
    this.nextLevelAt = this.time + LEVEL_BREAK;
  }

  /** @param {number} cell */
  #obstacle(cell) {
    if (cell < 0) return "edge";
    if (cell === this.tank) return "tank";
    if (this.crates.includes(cell)) return "crate";
    return this.pieces[cell] ? "closed" : "empty";
  }

  /**
   * How often the brew has entered a cell.
   * @param {number} cell
   */
  #passes(cell) {
    return this.path.reduce((count, passage) => count + +(passage.cell === cell), 0);
  }

  /**
   * @param {number} time
   * @param {number} cell
   * @param {number} points
   * @param {Award["kind"]} kind
   */
  #award(time, cell, points, kind) {
    this.score = Math.max(0, this.score + points);
    this.awards.push({ time, cell, points, kind });
  }
}

export default Rush;
