// A grid laid out at one size: its cells, and what lies beyond each of their sides. Squares are at
// hand. The other grids are loaded when they are chosen, to keep a first visit light.

import { gettext } from "../lib/messages.js";
import { ReplayError } from "./game.js";

/**
 * A "face" is a side's number in its cell. Tables by side are read at `stride * cell + face`.
 * @typedef {object} Tiling
 * @property {string} grid
 * @property {number} stride the most sides that a cell has
 * @property {number} middle the cell of the pump, unless it is a hole
 * @property {Uint8Array} sides per cell, how many it has
 * @property {Int16Array} beyond per side, the next cell or -1
 * @property {Uint8Array} backs per side, the face of the next cell that looks back
 */

export const SQUARE = "square";

/** @type {Partial<typeof import("./all-grids.js").ALL_GRIDS>} filled in by `all-grids.js` */
export const loaded = {};

/**
 * Loads what a header's board, or an order for the dealer, needs. Await it before using either.
 * @param {{board?: unknown, grid?: string, shape?: string}} wanted
 */
export async function prepare({ board = "", grid = SQUARE, shape }) {
  if (shape || grid !== SQUARE || /^[a-z]/i.test(`${board}`)) await import("./all-grids.js");
}

/** What `prepare` loads. */
export function allGrids() {
  const { lay, floor } = loaded;
  if (!lay || !floor) throw new ReplayError(gettext("The board's grid has not been loaded."));
  return { lay, floor };
}

/** @type {(grid: string, width: number, height: number, wrap: boolean) => Tiling} */
export function makeTiling(grid, width, height, wrap) {
  if (loaded.lay || grid !== SQUARE) return allGrids().lay(grid, width, height, wrap);
  const cells = width * height;
  const beyond = new Int16Array(4 * cells).fill(-1);
  const backs = new Uint8Array(4 * cells);
  /** @type {(cell: number, face: number, other: number, back: number) => void} */
  const link = (cell, face, other, back) => {
    if (!wrap && other < cell) return;
    beyond[4 * cell + face] = other;
    beyond[4 * other + back] = cell;
    backs[4 * cell + face] = back;
    backs[4 * other + back] = face;
  };
  for (let cell = 0; cell < cells; cell++) {
    link(cell, 0, cell - (cell % width) + ((cell + 1) % width), 2);
    link(cell, 3, (cell + width) % cells, 1);
  }
  const middle = (height >> 1) * width + (width >> 1);
  return { grid, stride: 4, middle, sides: new Uint8Array(cells).fill(4), beyond, backs };
}
