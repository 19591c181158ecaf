// Solving as a person does: one tile at a time, always by the easiest rule that still helps. It
// sees only the shapes of the tiles, so no reason rests on the answer.

import { eitherWay, goesWrong, nearby } from "./deduce.js";
import { Evidence } from "./evidence.js";
import { Knowledge } from "./knowledge.js";
import { countWays, isSingle, shut } from "./ways.js";

/**
 * @typedef {import("./evidence.js").Step} Step
 * @typedef {{way: number, tiles: number}} WhatIf a wrong way, and how many tiles show that it is
 */

// What can be seen at one tile, easiest first. The last tells only some of its sides.
const [CROSS, WALL, NEIGHBOUR, ENDS, UNSETTLED, SOME_SIDES] = Array(6).keys();

export class Teacher {
  /** @type {number[][]} the tiles worth a look, by what can be seen there */
  #waiting = [[], [], [], [], [], []];
  #open;
  /** @type {Map<number, WhatIf>} by cell */
  #whatIfs = new Map();

  /** @param {import("./board.js").Board} board one that can be solved */
  constructor(board) {
    this.board = board;
    this.known = Knowledge.of(board);
    this.evidence = new Evidence(board, this.known);
    this.#open = [...board.tiles.keys()];
    for (const cell of this.openCells().reverse()) this.#notice(cell);
  }

  /** The tiles that no step has settled yet. */
  openCells() {
    this.#open = this.#open.filter((cell) => !this.evidence.settled[cell]);
    return this.#open.slice();
  }

  /**
   * Settles one more tile, or gives null when no rule helps.
   * @returns {Step | null}
   */
  next() {
    for (;;) {
      const finding = this.#glance() ?? this.#findGroupFault() ?? this.#findWhatIf();
      if (!finding) return null;
      const step = this.#learn(finding);
      if (step) return step;
    }
  }

  /**
   * Settles a tile on the caller's word, where no rule helps.
   * @param {number} cell
   * @param {number} way
   * @param {import("./evidence.js").Reason} reason
   */
  assume(cell, way, reason) {
    const finding = {
      cell,
      options: this.known.shapes[cell].only(way),
      reason,
      because: [],
      rests: [],
    };
    return /** @type {Step} */ (this.#learn(finding));
  }

  /** @param {import("./evidence.js").Finding} finding */
  #learn(finding) {
    const { cell, options } = finding;
    const step = this.evidence.record(finding);
    this.known.narrow(cell, options, []);
    this.#notice(cell);
    for (const other of this.known.beyond(cell)) this.#notice(other);
    return step;
  }

  /** @param {number} cell */
  #notice(cell) {
    const sight = this.#sight(cell);
    if (sight >= 0) this.#waiting[sight].push(cell);
  }

  /**
   * The easiest thing to be seen at a tile, or -1.
   * @param {number} cell
   */
  #sight(cell) {
    const { known, evidence } = this;
    if (evidence.settled[cell]) return -1;
    const options = known.options(cell);
    if (!isSingle(options)) return known.news(cell, options) ? SOME_SIDES : -1;
    const shape = known.shapes[cell];
    const plain = shape.fitting(evidence.plainFacts(cell));
    if (isSingle(shape.all)) return CROSS;
    if (isSingle(shape.fitting(shut(evidence.walls[cell])))) return WALL;
    if (isSingle(plain)) return NEIGHBOUR;
    return isSingle(known.ways[cell] & plain) ? ENDS : UNSETTLED;
  }

  #glance() {
    for (let sight = CROSS; sight <= SOME_SIDES; sight++) {
      const cells = this.#waiting[sight];
      while (cells.length) {
        // Settling follows on from the last tile. Half-knowledge spreads evenly, in short chains.
        const cell = /** @type {number} */ (sight === SOME_SIDES ? cells.shift() : cells.pop());
        if (this.#sight(cell) === sight) return this.evidence.bySides(cell);
      }
    }
    return null;
  }

  #findGroupFault() {
    const { known } = this;
    let helpful;
    for (const cell of this.openCells()) {
      const options = known.soundOptions(cell);
      if (!known.news(cell, options)) continue;
      if (isSingle(options)) return this.evidence.byGroups(cell);
      helpful ??= cell;
    }
    return helpful === undefined ? null : this.evidence.byGroups(helpful);
  }

  /** The what-if that took fewest tiles when it was found. It stays true as more is learnt. */
  #findWhatIf() {
    const { known, evidence } = this;
    let best;
    for (const cell of this.openCells()) {
      const ways = eitherWay(known, cell);
      if (!ways.length) continue;
      const whatIf = this.#whatIfs.get(cell) ?? this.#tryWays(cell, ways);
      if (whatIf && (!best || whatIf.tiles < best.tiles)) best = { cell, ...whatIf };
    }
    return best && evidence.byWhatIf(best.cell, best.way);
  }

  /** @type {(cell: number, ways: number[]) => WhatIf | null} */
  #tryWays(cell, ways) {
    const area = nearby(this.known, cell);
    const way = ways.find((way) => goesWrong(this.known, cell, way, area));
    if (way === undefined) return null;
    const whatIf = { way, tiles: this.evidence.byWhatIf(cell, way).because.length };
    this.#whatIfs.set(cell, whatIf);
    return whatIf;
  }
}

/**
 * Every tile's step, in order. Where no rule helps, one tile is set as `solution` has it, by
 * preference one that `tiles` has otherwise.
 * @param {import("./board.js").Board} board
 * @param {{solutions: number, solution: number[]}} answer
 * @param {number[]} tiles
 * @param {number[]} given cells that are settled already, and get no step
 * @returns {Generator<Step>}
 */
export function* teach(board, { solutions, solution }, tiles = board.tiles, given = []) {
  const teacher = new Teacher(board);
  for (const cell of given) teacher.assume(cell, solution[cell], "choice");
  /** @param {number} cell */
  const doubt = (cell) =>
    countWays(teacher.known.options(cell)) +
    (tiles[cell] === solution[cell] ? board.tiling.stride : 0);
  for (;;) {
    for (let step = teacher.next(); step; step = teacher.next()) yield step;
    const [cell] = teacher.openCells().sort((a, b) => doubt(a) - doubt(b));
    if (cell === undefined) return;
    yield teacher.assume(cell, solution[cell], solutions > 1 ? "choice" : "search");
  }
}
