// Tables for reasoning about one tile.
//
// A "way" is a tile turned one way, and a set of ways has bit `way` set for each. "Facts" about a
// tile's sides hold the sides known to be open, plus 16 times those known to be shut.

import { clockwise, opposite } from "./tile.js";

const TILES = [...Array(16).keys()];

/** @param {number} ways */
export const listWays = (ways) => TILES.filter((way) => (ways >> way) & 1);

/** @param {number[]} list */
export const waysOf = (list) => list.reduce((ways, way) => ways | (1 << way), 0);

/** By facts: the sides that they say nothing about. */
export const UNKNOWN = Uint8Array.from({ length: 256 }, (_, facts) => ~(facts | (facts >> 4)) & 15);

/** By tile: the ways that it can be turned. */
export const SHAPES = TILES.map((tile) =>
  waysOf([tile, clockwise(tile), opposite(tile), clockwise(opposite(tile))]),
);

/** By facts: the ways that agree with them. */
export const FITS = Uint16Array.from({ length: 256 }, (_, facts) =>
  waysOf(TILES.filter((way) => !(facts & ~way & 15) && !((facts >> 4) & way))),
);

/** By some ways of one shape: the facts that hold in all of them. */
export const FORCED = new Uint8Array(1 << 16);
for (const shape of new Set(SHAPES)) {
  for (let ways = shape; ways; ways = (ways - 1) & shape) {
    FORCED[ways] = listWays(ways).reduce((facts, way) => facts & (way | ((15 - way) << 4)), 255);
  }
}

/**
 * Whether a set has just one way.
 * @param {number} ways
 */
export const isSingle = (ways) => ways > 0 && !(ways & (ways - 1));
