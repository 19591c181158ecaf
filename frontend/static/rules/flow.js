import { isMet, joinedTo } from "./board.js";
import { choose } from "./game.js";
import { SPEEDS } from "./speeds.js";
import { SIDES } from "./tile.js";
import { POINTS, Turning } from "./turning.js";

/** Flow: turning against liquid that spreads from the pump and fixes the tiles it fills. */
export class Flow extends Turning {
  static MOVES = { cw: true, ccw: true, lock: true, ...POINTS };

  /** When each cell filled, or -1 while it is dry. */
  filledAt = this.tiles.map(() => -1);
  /**
   * The tiles that filled last.
   * @type {number[]}
   */
  front = [];

  /** @param {import("./game.js").Header} header */
  constructor(header) {
    const [grace, step] = choose("speed", header.speed, SPEEDS);
    super(header);
    this.grace = grace;
    this.step = step;
    this.nextFill = grace;
  }

  /** @param {number} time */
  advance(time) {
    while (!this.over && this.nextFill <= time) {
      this.time = this.nextFill;
      if (this.leaks().length) return this.finish("leaked");
      this.front = this.front.length ? this.#dryBeyond() : [this.board.pump];
      for (const cell of this.front) this.filledAt[cell] = this.time;
      this.nextFill += this.step;
      if (!this.leaks().length && !this.#dryBeyond().length) this.finish("sealed");
    }
  }

  /** @type {Turning["perform"]} */
  perform(time, kind, cell) {
    return this.filledAt[cell] < 0 && super.perform(time, kind, cell);
  }

  /** The openings of the front that are not met now. */
  leaks() {
    const { board, tiles } = this;
    return this.front
      .flatMap((cell) => SIDES.map((side) => ({ cell, side })))
      .filter(({ cell, side }) => tiles[cell] & side && !isMet(board, tiles, cell, side));
  }

  #dryBeyond() {
    const beyond = new Set(this.front.flatMap((cell) => joinedTo(this.board, this.tiles, cell)));
    return [...beyond].filter((cell) => this.filledAt[cell] < 0);
  }
}

export default Flow;
