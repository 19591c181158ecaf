// Tables for reasoning about one tile.
//
// A "way" is a tile turned one way. A set of ways is by rotation: it has bit `i` set for a shape's
// `ways[i]`. "Facts" about a tile's sides hold the sides known to be open and, in the next byte,
// those known to be shut. A side that a cell lacks counts as shut.

import { countOpenings, turned } from "./tile.js";

export const EVERY_SIDE = 255;

/**
 * The facts that some sides are shut.
 * @param {number} sides
 */
export const shut = (sides) => sides << 8;

/** @param {number} facts */
export const openSides = (facts) => facts & EVERY_SIDE;

/** @param {number} facts */
export const shutSides = (facts) => facts >> 8;

/** @param {number} facts */
export const knownSides = (facts) => openSides(facts) | shutSides(facts);

/** @param {number} facts */
export const unknownSides = (facts) => EVERY_SIDE ^ knownSides(facts);

/** A set of ways is a byte, as a tile is. */
export const countWays = countOpenings;

/**
 * Whether a set has just one way.
 * @param {number} ways
 */
export const isSingle = (ways) => countWays(ways) === 1;

/** A tile, however it is turned. */
export class Shape {
  /** By some sides: the ways in which all are open. */
  #opening = new Uint8Array(256);
  /** By some sides: the ways in which all are shut. */
  #shutting = new Uint8Array(256);
  /** By a set of ways: the facts that hold in all of them. */
  forced = new Uint16Array(256);

  /** @param {number[]} ways rising, and all different */
  constructor(ways) {
    this.ways = ways;
    this.all = (1 << ways.length) - 1;
    ways.forEach((way, rotation) => {
      const only = 1 << rotation;
      for (let sides = 0; sides <= EVERY_SIDE; sides++) {
        if ((way & sides) === sides) this.#opening[sides] |= only;
        if (!(way & sides)) this.#shutting[sides] |= only;
      }
      const facts = way | shut(EVERY_SIDE ^ way);
      for (let others = 0; others < only; others++) {
        this.forced[others | only] = others ? facts & this.forced[others] : facts;
      }
    });
  }

  /**
   * The ways that agree with some facts.
   * @param {number} facts
   */
  fitting(facts) {
    return this.#opening[openSides(facts)] & this.#shutting[shutSides(facts)];
  }

  /**
   * The set of just one way.
   * @param {number} way
   */
  only(way) {
    return 1 << this.ways.indexOf(way);
  }

  /** @param {number} set */
  list(set) {
    return this.ways.filter((_, rotation) => set & (1 << rotation));
  }
}

/** @type {Shape[]} by number of sides and tile, as they are needed */
const SHAPES = Array(9 * 256);

/** @type {(tile: number, sides: number) => Shape} */
export const shapeOf = (tile, sides) => SHAPES[256 * sides + tile] ?? addShape(tile, sides);

/** @type {typeof shapeOf} */
function addShape(tile, sides) {
  const ways = new Set(Array.from({ length: sides }, (_, steps) => turned(tile, steps, sides)));
  const shape = new Shape([...ways].sort((a, b) => a - b));
  for (const way of ways) SHAPES[256 * sides + way] = shape;
  return shape;
}
