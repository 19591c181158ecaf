// What is known for certain about a board's solutions: facts about sides, and the groups of tiles
// that open sides join.

import { butFirst, countOpenings, faceOf } from "./tile.js";
import { EVERY_SIDE, knownSides, shapeOf, shut, unknownSides } from "./ways.js";

/**
 * @typedef {object} Given what is so whatever is learnt
 * @property {number} stride
 * @property {Uint8Array} sides
 * @property {Int16Array} neighbours
 * @property {Uint8Array} backs
 * @property {import("./ways.js").Shape[]} shapes per cell
 * @property {number[]} ways per cell, its ways but for those that lead only to dead ends
 */

const CELLS_COPIED_IN_A_STEP = 128;
/** Room for the leaders of a tile and of up to eight neighbours, which `fault` uses again and again. */
const joined = new Int32Array(9);

export class Knowledge {
  /** @type {Knowledge | undefined} */
  #trial;

  /** @param {Given} given */
  constructor({ stride, sides, neighbours, backs, shapes, ways }) {
    this.stride = stride;
    this.sides = sides;
    this.neighbours = neighbours;
    this.backs = backs;
    this.shapes = shapes;
    this.ways = ways;
    // These share a buffer, since making one is slow.
    const cells = ways.length;
    const tables = new Int32Array(3 * cells);
    /** Per cell. */
    this.facts = tables.subarray(0, cells);
    /** Per cell, a tile nearer to its group's leader, or itself. */
    this.leaders = tables.subarray(cells, 2 * cells);
    /** Per leader, how many of the group's openings are not yet joined. */
    this.loose = tables.subarray(2 * cells);
    /** How many there are. */
    this.groups = 0;
  }

  /**
   * What can be seen at a glance: walls, and where the dead ends are.
   * @param {import("./board.js").Board} board
   */
  static of({ neighbours, tiling: { stride, sides, backs }, tiles: dealt }, tiles = dealt) {
    const [shapes, ways] = [Array(tiles.length), Array(tiles.length)];
    return new Knowledge({ stride, sides, neighbours, backs, shapes, ways }).startOver(tiles);
  }

  /**
   * Forgets all, and takes a first glance at other tiles on the same board. Copies are then void.
   * @param {number[]} tiles
   */
  startOver(tiles) {
    const { stride, sides, neighbours, shapes, ways, facts, leaders, loose } = this;
    let groups = 0;
    for (let cell = 0; cell < tiles.length; cell++) {
      loose[cell] = countOpenings(tiles[cell]);
      if (tiles[cell]) groups++;
    }
    for (let cell = 0; cell < tiles.length; cell++) {
      let walls = EVERY_SIDE;
      let onward = 0; // the sides that face no dead end
      for (let face = 0; face < stride; face++) {
        const other = neighbours[stride * cell + face];
        if (other >= 0) walls ^= 1 << face;
        if (other < 0 || loose[other] !== 1) onward |= 1 << face;
      }
      const shape = shapeOf(tiles[cell], sides[cell]);
      const closed = tiles[cell] && loose[cell] + 1 < groups ? shape.fitting(shut(onward)) : 0;
      shapes[cell] = shape;
      ways[cell] = shape.all & ~closed;
      facts[cell] = shut(walls);
      leaders[cell] = cell;
    }
    this.groups = groups;
    return this;
  }

  /** What a copy costs of the solver's budget. */
  get copyingSteps() {
    return Math.floor(this.facts.length / CELLS_COPIED_IN_A_STEP);
  }

  copy() {
    return new Knowledge(this).#become(this);
  }

  /** A copy that lasts only until the next is asked for, since what-ifs need thousands. */
  trial() {
    this.#trial ??= this.copy();
    return this.#trial.#become(this);
  }

  /** @param {Knowledge} other */
  #become({ facts, leaders, loose, groups }) {
    this.facts.set(facts);
    this.leaders.set(leaders);
    this.loose.set(loose);
    this.groups = groups;
    return this;
  }

  /**
   * The set of ways that agree with the facts about a cell.
   * @param {number} cell
   */
  options(cell) {
    return this.ways[cell] & this.shapes[cell].fitting(this.facts[cell]);
  }

  /** @param {number} cell */
  listOptions(cell) {
    return this.shapes[cell].list(this.options(cell));
  }

  /**
   * The facts that would be new if a cell lay one of the ways in `options`.
   * @type {(cell: number, options: number) => number}
   */
  news(cell, options) {
    return this.shapes[cell].forced[options] & ~this.facts[cell];
  }

  /** @param {number[]} cells */
  unsettled(cells) {
    return cells.filter((cell) => unknownSides(this.facts[cell]));
  }

  /**
   * The tiles beyond some sides of a cell.
   * @param {number} cell
   */
  beyond(cell, sides = EVERY_SIDE) {
    const others = [];
    for (let face = 0; face < this.stride; face++) {
      const other = this.neighbours[this.stride * cell + face];
      if (sides & (1 << face) && other >= 0) others.push(other);
    }
    return others;
  }

  /** @param {number} cell */
  leader(cell) {
    const { leaders } = this;
    while (leaders[cell] !== cell) {
      leaders[cell] = leaders[leaders[cell]];
      cell = leaders[cell];
    }
    return cell;
  }

  /**
   * Records that a cell lies one of the ways in `options`, and adds the neighbours that this tells
   * something to `changed`. Returns false if it cannot be so.
   * @param {number} cell
   * @param {number} options
   * @param {number[]} changed
   */
  narrow(cell, options, changed) {
    const { facts } = this;
    const news = this.news(cell, options);
    if (!news) return options > 0;
    facts[cell] |= news;
    for (let sides = knownSides(news); sides; sides = butFirst(sides)) {
      const face = faceOf(sides);
      const other = this.neighbours[this.stride * cell + face];
      const back = 1 << this.backs[this.stride * cell + face];
      const isOpen = news & (1 << face);
      facts[other] |= isOpen ? back : shut(back);
      changed.push(other);
      if (isOpen && !this.#join(cell, other)) return false;
    }
    return true;
  }

  /**
   * As `narrow`, to just one way.
   * @param {number} cell
   * @param {number} way
   * @param {number[]} changed
   */
  lay(cell, way, changed = []) {
    return this.narrow(cell, this.shapes[cell].only(way), changed);
  }

  /**
   * What turning a cell one way would do to the groups: "loop", "cut-off" or nothing wrong.
   * @param {number} cell
   * @param {number} way
   */
  fault(cell, way) {
    joined[0] = this.leader(cell);
    let count = 1;
    let loose = this.loose[joined[0]];
    for (let sides = way & ~this.facts[cell]; sides; sides = butFirst(sides)) {
      const leader = this.leader(this.neighbours[this.stride * cell + faceOf(sides)]);
      for (let at = 0; at < count; at++) if (joined[at] === leader) return "loop";
      joined[count++] = leader;
      loose += this.loose[leader] - 2;
    }
    return !loose && count < this.groups ? "cut-off" : "";
  }

  /**
   * A cell's options that make no loop and cut off no group.
   * @param {number} cell
   */
  soundOptions(cell) {
    let options = this.options(cell);
    const { ways } = this.shapes[cell];
    for (let rotation = 0; rotation < ways.length; rotation++) {
      if (options & (1 << rotation) && this.fault(cell, ways[rotation])) options ^= 1 << rotation;
    }
    return options;
  }

  /**
   * @param {number} cell
   * @param {number} other
   */
  #join(cell, other) {
    const a = this.leader(cell);
    const b = this.leader(other);
    this.leaders[b] = a;
    this.loose[a] += this.loose[b] - 2;
    this.groups--;
    return a !== b && (this.loose[a] > 0 || this.groups === 1);
  }
}
