// What is plainly wrong with a layout as it lies. This needs no solver.

import { countOpenings, joinedTo } from "./board.js";
import { findGroups, findLoops } from "./graph.js";

/**
 * @typedef {object} Diagnosis
 * @property {number[][]} loops the tiles of each closed loop
 * @property {number[][]} cutOff groups with no open end that lack some tiles, smallest first
 * @property {"" | "loop" | "cut-off" | "loop-and-cut-off"} unsolved why the board is not solved
 *   although every end is met, or "" if it is solved or has open ends
 */

/**
 * @param {import("./board.js").Board} board
 * @param {number[]} tiles
 * @returns {Diagnosis}
 */
export function diagnose(board, tiles) {
  const cells = [...tiles.keys()].filter((cell) => tiles[cell]);
  const joined = tiles.map((_, cell) => joinedTo(board, tiles, cell));
  const groups = findGroups(cells, (cell) => joined[cell]);
  const closed = groups.filter((group) =>
    group.every((cell) => joined[cell].length === countOpenings(tiles[cell])),
  );
  const loops = findLoops(cells, (cell) => joined[cell]);
  const cutOff = groups.length > 1 ? closed.sort((a, b) => a.length - b.length) : [];
  if (closed.length < groups.length) return { loops, cutOff, unsolved: "" };
  if (!cutOff.length) return { loops, cutOff, unsolved: loops.length ? "loop" : "" };
  return { loops, cutOff, unsolved: loops.length ? "loop-and-cut-off" : "cut-off" };
}
