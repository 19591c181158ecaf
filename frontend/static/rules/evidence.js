// Why a tile lies as it does: the fewest facts that force it, and where each of them came from.

import { goesWrong, nearby } from "./deduce.js";
import { findGroups, findPath } from "./graph.js";
import { fullTile } from "./tile.js";
import { EVERY_SIDE, isSingle, knownSides, openSides, shut, shutSides } from "./ways.js";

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

/**
 * Every fact that there can be about some sides.
 * @param {number} sides
 */
const about = (sides) => sides | shut(sides);

export class Evidence {
  /** @type {Finding[]} per side: what told it */
  #sources;

  /**
   * @param {import("./board.js").Board} board
   * @param {import("./knowledge.js").Knowledge} known as yet, only the walls
   */
  constructor(board, known) {
    this.board = board;
    this.known = known;
    this.#sources = Array(board.neighbours.length);
    this.walls = known.facts.map(shutSides);
    this.settled = board.tiles.map((tile) => !tile);
  }

  /**
   * The facts that walls and settled neighbours give about a cell.
   * @param {number} cell
   */
  plainFacts(cell) {
    const sides = this.walls[cell] | this.#facing(cell, (other) => this.settled[other]);
    return this.known.facts[cell] & about(sides);
  }

  /**
   * Keeps a finding, just before it becomes known. Returns its step if it settles the tile.
   * @param {Finding} finding
   * @returns {Step | null}
   */
  record(finding) {
    const { cell, options } = finding;
    const { stride, neighbours, backs, shapes } = this.known;
    for (const place of this.#places(cell, knownSides(this.known.news(cell, options)))) {
      this.#sources[place] = this.#sources[stride * neighbours[place] + backs[place]] = finding;
    }
    if (!isSingle(options)) return null;
    const chain = new Set([finding]);
    /** @type {Set<number>} */
    const because = new Set();
    /** @type {Map<Reason, number>} where each idea first applies, away from `cell` if it does so */
    const sites = new Map();
    for (const link of chain) {
      for (const earlier of link.rests) if (!this.settled[earlier.cell]) chain.add(earlier);
      for (const other of link.because) because.add(other);
      if ((sites.get(link.reason) ?? cell) === cell) sites.set(link.reason, link.cell);
    }
    const ideas = REASONS.filter((idea) => sites.has(idea));
    const reason = ideas[ideas.length - 1];
    const at = sites.get(reason) ?? cell;
    because.delete(cell);
    this.settled[cell] = true;
    const [way] = shapes[cell].list(options);
    const walls = this.walls[cell] & fullTile(this.board.tiling.sides[cell]);
    return { cell, way, reason, ideas, at, because: [...because], walls };
  }

  /**
   * What the facts about a tile's own sides show.
   * @param {number} cell
   */
  bySides(cell) {
    const options = this.known.options(cell);
    const { forced } = this.known.shapes[cell];
    const news = isSingle(options) ? about(EVERY_SIDE) : this.known.news(cell, options);
    return this.#support(cell, (left) => (forced[left] & news) === (forced[options] & news));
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
    const shape = known.shapes[cell];
    const options = known.options(cell);
    let [ways, facts] = [known.ways[cell], known.facts[cell]];
    /** @type {(ways: number, facts: number) => boolean} */
    const suffice = (ways, facts) => areFewEnough(ways & shape.fitting(facts));
    /** @param {number} spare */
    const drop = (spare) => {
      for (let face = 0; face < board.tiling.sides[cell]; face++) {
        const fewer = facts & ~(spare & about(1 << face));
        if (suffice(ways, fewer)) facts = fewer;
      }
    };
    const plain = this.plainFacts(cell);
    drop(~plain);
    if (suffice(shape.all, facts)) ways = shape.all;
    drop(plain & ~shut(this.walls[cell]));

    const sides = knownSides(facts) & ~this.walls[cell];
    const rests = this.#restsOn(cell, facts);
    const because = known.beyond(cell, sides);
    const ends = shape.list(shape.fitting(facts) & ~ways);
    for (const way of ends) because.push(...known.beyond(cell, way));
    /** @type {Reason} */
    let reason = isSingle(shape.all) ? "cross" : "wall";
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
    const faulty = known.shapes[cell].list(known.options(cell) ^ options);
    // One way of a tile with many sides can close a loop, while another cuts tiles off.
    const [reason, ...others] = faulty.map((way) => /** @type {Reason} */ (known.fault(cell, way)));
    const alsoSeen = others.map((other) => ({
      cell,
      options,
      reason: other,
      because: [],
      rests: [],
    }));
    const because = faulty.flatMap((way) => this.#showFault(cell, way));
    const fitting = this.#support(cell, (left) => left === known.options(cell));
    // A joint between two unsettled tiles cannot be seen, so what told of it is shown too.
    const unsettled = because.filter((tile) => !this.settled[tile]);
    const joints = unsettled.flatMap((tile) =>
      this.#restsOn(tile, known.facts[tile] & this.#facing(tile, (to) => unsettled.includes(to))),
    );
    return { cell, options, reason, because, rests: [fitting, ...alsoSeen, ...joints] };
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
    const options = known.options(cell) ^ known.shapes[cell].only(way);
    return { cell, options, reason: "what-if", because, rests: [] };
  }

  /**
   * Where those of some facts came from that no wall or settled neighbour gives.
   * @param {number} cell
   * @param {number} facts
   */
  #restsOn(cell, facts) {
    const sides = knownSides(facts & ~this.plainFacts(cell));
    return this.#places(cell, sides).map((place) => this.#sources[place]);
  }

  /**
   * Where some sides of a cell are, in tables by side.
   * @type {(cell: number, sides: number) => number[]}
   */
  #places(cell, sides) {
    const { stride } = this.known;
    const places = [];
    for (let face = 0; face < stride; face++) {
      if (sides & (1 << face)) places.push(stride * cell + face);
    }
    return places;
  }

  /**
   * The sides of a cell that face tiles of some kind.
   * @type {(cell: number, isWanted: (other: number) => boolean) => number}
   */
  #facing(cell, isWanted) {
    const { stride, neighbours } = this.known;
    let sides = 0;
    for (let face = 0; face < stride; face++) {
      const other = neighbours[stride * cell + face];
      if (other >= 0 && isWanted(other)) sides |= 1 << face;
    }
    return sides;
  }

  /**
   * The loop that a way would close, or else the group that it would cut off.
   * @param {number} cell
   * @param {number} way
   */
  #showFault(cell, way) {
    const { known } = this;
    /** @param {number} tile */
    const joined = (tile) => known.beyond(tile, openSides(known.facts[tile]));
    const reached = [cell, ...known.beyond(cell, way & ~known.facts[cell])];
    for (const [index, a] of reached.entries()) {
      const b = reached.slice(0, index).find((b) => known.leader(a) === known.leader(b));
      if (b !== undefined) return findPath(a, b, joined);
    }
    return findGroups(reached, joined).flat();
  }
}
