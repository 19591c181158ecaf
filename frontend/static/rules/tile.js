// A tile or piece is the sum of its openings. A side is a tile with one opening.
//
// A cell's sides are 1, 2, 4 and on, going anticlockwise. A "face" is a side's number, from 0.
// The named sides and turns are those of a square.

export const RIGHT = 1;
export const UP = 2;
export const LEFT = 4;
export const DOWN = 8;
export const SIDES = [RIGHT, UP, LEFT, DOWN];
export const CROSS = 15;

/** @param {number} tile */
export const clockwise = (tile) => turned(tile, 1, SIDES.length);

/** @param {number} tile */
export const anticlockwise = (tile) => turned(tile, 3, SIDES.length);

/**
 * The side across from a side, or a tile after a half turn.
 * @param {number} tile
 */
export const opposite = (tile) => turned(tile, 2, SIDES.length);

const COUNTS = new Uint8Array(256);
for (let tile = 1; tile < 256; tile++) COUNTS[tile] = COUNTS[tile >> 1] + (tile & 1);

/** @param {number} tile */
export const countOpenings = (tile) => COUNTS[tile];

/**
 * The face of a tile's first opening.
 * @param {number} tile
 */
export const faceOf = (tile) => 31 - Math.clz32(tile & -tile);

/**
 * A tile without its first opening.
 * @param {number} tile
 */
export const butFirst = (tile) => tile & (tile - 1);

/**
 * The tile that is open on every side.
 * @param {number} sides
 */
export const fullTile = (sides) => (1 << sides) - 1;

/**
 * A tile after some clockwise steps, from 0 to `sides`.
 * @type {(tile: number, steps: number, sides: number) => number}
 */
export const turned = (tile, steps, sides) =>
  ((tile >> steps) | (tile << (sides - steps))) & fullTile(sides);

/**
 * The fewest clockwise steps from `tile` to `target`, which has the same shape.
 * @param {number} tile
 * @param {number} target
 */
export function turnsBetween(tile, target, sides = 4) {
  let steps = 0;
  while (steps < sides - 1 && turned(tile, steps, sides) !== target) steps++;
  return steps;
}
