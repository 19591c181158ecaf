// What is known for certain about a board's solutions: facts about sides, and the groups of tiles
// that open sides join.

import { countOpenings, faceOf } from "./tile.js";
import { EVERY_SIDE, knownSides, shapeOf, shut, unknownSides } from "./ways.js";

/**
 * @typedef {object} Given what is so whatever is learnt
 * @property {number} stride
 * @property {Int16Array} neighbours
 * @property {Uint8Array} backs
 * @property {import("./ways.js").Shape[]} shapes per cell
 * @property {number[]} ways per cell, its ways but for those that lead only to dead ends
 */

export class Knowledge {
  /**
   * @param {Given} given
   * @param {number[]} facts per cell
   * @param {number[]} leaders per cell, a tile nearer to its group's leader, or itself
   * @param {number[]} loose per leader, how many of the group's openings are not yet joined
   * @param {number} groups how many there are
   */
  constructor({ stride, neighbours, backs, shapes, ways }, facts, leaders, loose, groups) {
    this.stride = stride;
    this.neighbours = neighbours;
    this.backs = backs;
    this.shapes = shapes;
    this.ways = ways;
    this.facts = facts;
    this.leaders = leaders;
    this.loose = loose;
    this.groups = groups;
  }

  /**
   * What can be seen at a glance: walls, and where the dead ends are.
   * @param {import("./board.js").Board} board
   */
  static of({ neighbours, tiling: { stride, sides, backs }, tiles: dealt }, tiles = dealt) {
    // All are copies of one array, so that the engine meets one kind and compiles this only once.
    const [loose, ways, facts, leaders] = [
      tiles.slice(),
      tiles.slice(),
      tiles.slice(),
      tiles.slice(),
    ];
    const shapes = Array(tiles.length);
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
    const given = { stride, neighbours, backs, shapes, ways };
    return new Knowledge(given, facts, leaders, loose, groups);
  }

  copy() {
    const { facts, leaders, loose, groups } = this;
    return new Knowledge(this, facts.slice(), leaders.slice(), loose.slice(), groups);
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
    for (let sides = knownSides(news); sides; sides &= sides - 1) {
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
    const joined = [this.leader(cell)];
    let loose = this.loose[joined[0]];
    for (let sides = way & ~this.facts[cell]; sides; sides &= sides - 1) {
      const leader = this.leader(this.neighbours[this.stride * cell + faceOf(sides)]);
      if (joined.includes(leader)) return "loop";
      joined.push(leader);
      loose += this.loose[leader] - 2;
    }
    return !loose && joined.length < this.groups ? "cut-off" : "";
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
