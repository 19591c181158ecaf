// The pieces of Pipe Rush, in all of its modes.
//
// A piece's number is its openings, plus 16 times its inlet if it has only one, plus its kind.

import { CROSS, opposite, SIDES } from "./tile.js";

/**
 * @typedef {object} Piece
 * @property {string} kind
 * @property {number} tile its openings
 * @property {Record<number, number>} channels for each side that the brew may enter by, its way out
 * @property {number} points
 * @property {number} delay how many times longer than a plain pipe it holds the brew
 * @property {number} boost how many of the following pieces it speeds the brew through
 */

export const BAG = [3, 3, 5, 5, 6, 6, 9, 9, 10, 10, 12, 12, 15, 15];
export const PIPES = [3, 5, 6, 9, 10, 12];
export const STRAIGHTS = [5, 10];
export const [RESERVOIR, PUMP, BONUS, END] = [256, 512, 768, 1024];

/** @param {number} tile */
const sidesOf = (tile) => SIDES.filter((side) => tile & side);

export const ONE_WAYS = PIPES.flatMap((tile) => sidesOf(tile).map((inlet) => tile + 16 * inlet));

/** @type {Piece[]} */
export const PIECES = [];

/** @type {(kind: string, base: number, shapes: number[], terms?: Partial<Piece>) => void} */
function define(kind, base, shapes, terms) {
  for (const shape of shapes) {
    const tile = shape & CROSS;
    const inlets = sidesOf(shape >> 4 || tile);
    const ways = inlets.map((side) => [side, tile === CROSS ? opposite(side) : tile ^ side]);
    const channels = Object.fromEntries(ways);
    PIECES[base + shape] = { kind, tile, channels, points: 50, delay: 1, boost: 0, ...terms };
  }
}

define("empty", 0, [0]);
define("pipe", 0, [...PIPES, CROSS]);
define("one-way", 0, ONE_WAYS, { points: 100 });
define("reservoir", RESERVOIR, STRAIGHTS, { points: 200, delay: 4 });
define("pump", PUMP, STRAIGHTS, { points: 200, boost: 4 });
define("bonus", BONUS, PIPES, { points: 750 });
define("end", END, SIDES, { points: 1000, channels: {} });
