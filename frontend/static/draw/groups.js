/** Which liquid each tile holds: water if it is joined to the pump, else its group's tint. */

import { TINTS, WATER } from "./palette.js";

/** @import { Board } from "../rules/board.js" */

/** By the numbers that `colourGroups` gives. */
export const LIQUIDS = [null, WATER, ...TINTS];
export const WET = 1;

/** @type {WeakMap<Board, {tiles: number[], colours: Uint8Array}>} */
const LATEST = new WeakMap();

/**
 * By cell: 0 for a tile that meets no other, `WET`, or more for a tint.
 * @type {(board: Board, tiles: number[]) => Uint8Array}
 */
export function colourGroups(board, tiles) {
  const latest = LATEST.get(board);
  if (latest?.tiles.every((tile, cell) => tile === tiles[cell])) return latest.colours;
  const colours = new Uint8Array(tiles.length);
  const reached = new Uint8Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) {
    if (reached[cell]) continue;
    const group = gather(board, tiles, cell, reached);
    const colour = group.includes(board.pump) ? WET : group.length > 1 ? tintOf(group) : 0;
    for (const member of group) colours[member] = colour;
  }
  LATEST.set(board, { tiles: tiles.slice(), colours });
  return colours;
}

/**
 * Every cell draws a fixed lot, and the lowest picks the tint. So when two groups join, the larger
 * usually keeps its own, and a position has the same colours however it was reached.
 * @param {number[]} group
 */
function tintOf(group) {
  let lowest = Infinity;
  for (const cell of group) lowest = Math.min(lowest, Math.imul(cell + 1, 0x9e3779b1) >>> 8);
  return WET + 1 + (lowest % TINTS.length);
}

/**
 * A cell's group. It reads the tables itself, since it runs for every tile after every turn.
 * @type {(board: Board, tiles: number[], first: number, reached: Uint8Array) => number[]}
 */
function gather({ neighbours, tiling: { stride, backs } }, tiles, first, reached) {
  const group = [first];
  reached[first] = 1;
  for (const cell of group) {
    for (let face = 0; tiles[cell] >> face; face++) {
      const other = neighbours[stride * cell + face];
      if (other < 0 || reached[other]) continue;
      if (!((tiles[cell] >> face) & (tiles[other] >> backs[stride * cell + face]) & 1)) continue;
      reached[other] = 1;
      group.push(other);
    }
  }
  return group;
}
