// A tile or piece is the sum of its openings. A side is a tile with one opening.

export const RIGHT = 1;
export const UP = 2;
export const LEFT = 4;
export const DOWN = 8;
export const SIDES = [RIGHT, UP, LEFT, DOWN];
export const CROSS = 15;

/** @param {number} tile */
export const clockwise = (tile) => ((tile >> 1) | (tile << 3)) & 15;

/** @param {number} tile */
export const anticlockwise = (tile) => ((tile << 1) | (tile >> 3)) & 15;

/**
 * The side across from a side, or a tile after a half turn.
 * @param {number} tile
 */
export const opposite = (tile) => ((tile << 2) | (tile >> 2)) & 15;

/** @param {number} tile */
export const countOpenings = (tile) => tile - (tile >> 1) - (tile >> 2) - (tile >> 3);

/**
 * The fewest clockwise turns from `tile` to `target`, which has the same shape.
 * @param {number} tile
 * @param {number} target
 */
export function turnsBetween(tile, target) {
  let turns = 0;
  for (; tile !== target && turns < 3; turns++) tile = clockwise(tile);
  return turns;
}
