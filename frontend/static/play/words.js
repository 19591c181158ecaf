/** Tiles in words, for those who do not see them. */

import { DOWN, LEFT, RIGHT, UP } from "../rules/tile.js";

/** @type {Record<number, string>} */
export const SIDE_NAMES = { [UP]: "up", [RIGHT]: "right", [DOWN]: "down", [LEFT]: "left" };

/**
 * "elbow, open up and right"
 * @param {number} tile
 */
export function describeTile(tile) {
  const sides = [UP, RIGHT, DOWN, LEFT]
    .filter((side) => tile & side)
    .map((side) => SIDE_NAMES[side]);
  if (!sides.length) return "empty";
  const straight = tile === (UP | DOWN) || tile === (LEFT | RIGHT);
  const shape = ["end", straight ? "straight" : "elbow", "tee", "cross"][sides.length - 1];
  return `${shape}, open ${new Intl.ListFormat("en-GB").format(sides)}`;
}
