// Why a tile lies as it does: the fewest facts that force it, and where each of them came from.

import { neighbour } from "./board.js";
import { goesWrong, nearby } from "./deduce.js";
import { findGroups, findPath } from "./graph.js";
import { SIDES } from "./tile.js";
import { FITS, FORCED, isSingle, listWays, SHAPES, UNKNOWN } from "./ways.js";

/** Easiest first. The last two are no deductions: they stand in where none is left. */
export const REASONS = /** @type {const} */ ([
  "cross",
  "wall",
  "neighbour",
  "either-way",
  "ends",
  "loop",
  "cut-off",
  "what-if",
  "search",
  "choice",
]);

/**
 * @typedef {(typeof REASONS)[number]} Reason
 *
 * @typedef {object} Finding that a tile lies one of the ways in `options`
 * @property {number} cell
 * @property {number} options
 * @property {Reason} reason
 * @property {number[]} because the other tiles that show it
 * @property {Finding[]} rests the findings about unsettled tiles that it builds on
 *
 * @typedef {object} Step a tile settled
 * @property {number} cell
 * @property {number} way the tile as it must lie
 * @property {Reason} reason the hardest idea that it takes, given the tiles settled before
 * @property {Reason[]} ideas all that it takes
 * @property {number} at where the hardest applies: one of `because`, or else `cell`
 * @property {number[]} because the other tiles that force it. Of a what-if, only the nearest.
 * @property {number} walls the sides of `cell` that face a wall, an edge or a hole
 */

export class Evidence {
  /** @type {Finding[]} four per cell: what told each side */
  #sources = [];

  /**
   * @param {import("./board.js").Board} board
   * @param {import("./knowledge.js").Knowledge} known as yet, only the walls
   */
  constructor(board, known) {
    this.board = board;
    this.known = known;
    this.walls = known.facts.map((facts) => facts >> 4);
    this.settled = board.tiles.map((tile) => !tile);
  }

  /**
   * The facts that walls and settled neighbours give about a cell.
   * @param {number} cell
   */
  plainFacts(cell) {
    let sides = this.walls[cell];
    for (let face = 0; face < 4; face++) {
      if (this.settled[this.board.neighbours[4 * cell + face]]) sides |= 1 << face;
    }
    return this.known.facts[cell] & (17 * sides);
  }

  /**
   * Keeps a finding, just before it becomes known. Returns its step if it settles the tile.
   * @param {Finding} finding
   * @returns {Step | null}
   */
  record(finding) {
    const { cell, options } = finding;
    const told = ~UNKNOWN[FORCED[options] & ~this.known.facts[cell]];
    for (let face = 0; face < 4; face++) {
      if (!((told >> face) & 1)) continue;
      const other = this.board.neighbours[4 * cell + face];
      this.#sources[4 * cell + face] = this.#sources[4 * other + (face ^ 2)] = finding;
    }
    if (!isSingle(options)) return null;
    const chain = new Set([finding]);
    for (const { rests } of chain) {
      for (const earlier of rests) if (!this.settled[earlier.cell]) chain.add(earlier);
    }
    const links = [...chain];
    const ideas = REASONS.filter((idea) => links.some((link) => link.reason === idea));
    const reason = ideas[ideas.length - 1];
    const at = links.find((link) => link.reason === reason && link.cell !== cell)?.cell ?? cell;
    const because = new Set(links.flatMap((link) => link.because));
    because.delete(cell);
    this.settled[cell] = true;
    const [way] = listWays(options);
    return { cell, way, reason, ideas, at, because: [...because], walls: this.walls[cell] };
  }

  /**
   * What the facts about a tile's own sides show.
   * @param {number} cell
   */
  bySides(cell) {
    const options = this.known.options(cell);
    const news = isSingle(options) ? 255 : FORCED[options] & ~this.known.facts[cell];
    return this.#support(cell, (left) => (FORCED[left] & news) === (FORCED[options] & news));
  }

  /**
   * Why a tile has few enough ways left. Each support is dropped, the least plain first, if the
   * others show as much.
   * @param {number} cell
   * @param {(left: number) => boolean} areFewEnough
   * @returns {Finding}
   */
  #support(cell, areFewEnough) {
    const { known, board } = this;
    const options = known.options(cell);
    let [ways, facts] = [known.ways[cell], known.facts[cell]];
    /** @type {(ways: number, facts: number) => boolean} */
    const suffice = (ways, facts) => areFewEnough(ways & FITS[facts]);
    /** @param {number} spare */
    const drop = (spare) => {
      for (const side of [17, 34, 68, 136]) {
        if (suffice(ways, facts & ~(spare & side))) facts &= ~(spare & side);
      }
    };
    const [shape, plain] = [SHAPES[board.tiles[cell]], this.plainFacts(cell)];
    drop(~plain);
    if (suffice(shape, facts)) ways = shape;
    drop(plain & ~(this.walls[cell] << 4));

    const sides = 15 & ~UNKNOWN[facts] & ~this.walls[cell];
    const rests = this.#restsOn(cell, facts);
    const because = known.beyond(cell, sides);
    const ends = listWays(shape & ~ways & FITS[facts]).flatMap((way) => known.beyond(cell, way));
    because.push(...ends);
    /** @type {Reason} */
    let reason = isSingle(shape) ? "cross" : "wall";
    if (sides) reason = rests.length ? "either-way" : "neighbour";
    return { cell, options, reason: ends.length ? "ends" : reason, because, rests };
  }

  /**
   * What ruling out loops and cut-off groups shows.
   * @param {number} cell
   * @returns {Finding}
   */
  byGroups(cell) {
    const { known } = this;
    const options = known.soundOptions(cell);
    const faulty = listWays(known.options(cell) ^ options);
    // Ways that share a side have the same fault, and only such ways tell anything together.
    const reason = /** @type {Reason} */ (known.fault(cell, faulty[0]));
    const because = faulty.flatMap((way) => this.#showFault(cell, way));
    const fitting = this.#support(cell, (left) => left === known.options(cell));
    // A joint between two unsettled tiles cannot be seen, so what told of it is shown too.
    const unsettled = because.filter((tile) => !this.settled[tile]);
    const joints = unsettled.flatMap((tile) =>
      this.#restsOn(tile, known.facts[tile] & this.#facing(tile, unsettled)),
    );
    return { cell, options, reason, because, rests: [fitting, ...joints] };
  }

  /**
   * What trying a wrong way shows, with no more tiles than it takes.
   * @param {number} cell
   * @param {number} way
   * @returns {Finding}
   */
  byWhatIf(cell, way) {
    const { known } = this;
    let because = nearby(known, cell);
    for (const spare of because.slice().reverse()) {
      const fewer = because.filter((other) => other !== spare);
      if (goesWrong(known, cell, way, fewer)) because = fewer;
    }
    const options = known.options(cell) ^ (1 << way);
    return { cell, options, reason: "what-if", because, rests: [] };
  }

  /**
   * Where those of some facts came from that no wall or settled neighbour gives.
   * @param {number} cell
   * @param {number} facts
   */
  #restsOn(cell, facts) {
    const sides = ~UNKNOWN[facts & ~this.plainFacts(cell)];
    return [0, 1, 2, 3]
      .filter((face) => (sides >> face) & 1)
      .map((face) => this.#sources[4 * cell + face]);
  }

  /**
   * The sides of a tile that face any of `others`.
   * @param {number} cell
   * @param {number[]} others
   */
  #facing(cell, others) {
    return SIDES.filter((side) => others.includes(neighbour(this.board, cell, side))).reduce(
      (sum, side) => sum + side,
      0,
    );
  }

  /**
   * The loop that a way would close, or else the group that it would cut off.
   * @param {number} cell
   * @param {number} way
   */
  #showFault(cell, way) {
    const { known } = this;
    /** @param {number} tile */
    const joined = (tile) => known.beyond(tile, known.facts[tile] & 15);
    const reached = [cell, ...known.beyond(cell, way & ~known.facts[cell])];
    for (const [index, a] of reached.entries()) {
      const b = reached.slice(0, index).find((b) => known.leader(a) === known.leader(b));
      if (b !== undefined) return findPath(a, b, joined);
    }
    return findGroups(reached, joined).flat();
  }
}
