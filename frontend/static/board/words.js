/** Tiles in words, for those who do not see them. */

import { DOWN, LEFT, RIGHT, UP } from "../rules/tile.js";

/** @type {Record<number, string>} */
export const SIDE_NAMES = { [UP]: "up", [RIGHT]: "right", [DOWN]: "down", [LEFT]: "left" };

const LIST = new Intl.ListFormat("en-GB");

const TILE_NAMES = Array.from({ length: 16 }, (_, tile) => {
  const sides = [UP, RIGHT, DOWN, LEFT].filter((side) => tile & side);
  if (!sides.length) return "empty";
  const straight = tile === (UP | DOWN) || tile === (LEFT | RIGHT);
  const shape = ["end", straight ? "straight" : "elbow", "tee", "cross"][sides.length - 1];
  return `${shape}, open ${LIST.format(sides.map((side) => SIDE_NAMES[side]))}`;
});

/**
 * "elbow, open up and right"
 * @param {number} tile
 */
export const describeTile = (tile) => TILE_NAMES[tile];

/** @param {import("./layout.js").Spot} spot */
export const describeSpot = ([column, row]) => `row ${row + 1}, column ${column + 1}`;
