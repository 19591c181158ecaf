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

/** What `prepare` loads. */
export function allGrids() {
  const { lay, floor } = loaded;
  if (!lay || !floor) throw new ReplayError(gettext("The board's grid has not been loaded."));
  return { lay, floor };
}

/**
 * Keeps a function's latest result, since the dealer asks for the same one many times over.
 * @template {unknown[]} A
 * @template R
 * @param {(...args: A) => R} make
 * @returns {(...args: A) => R}
 */
export function keepingLatest(make) {
  /** @type {{args: A, made: R} | undefined} */
  let latest;
  return (...args) => {
    if (!latest?.args.every((arg, at) => arg === args[at])) latest = { args, made: make(...args) };
    return latest.made;
  };
}

/** By face, the step across and down to the next square. */
const STEPS = [
  [1, 0],
  [0, -1],
  [-1, 0],
  [0, 1],
];

/** @type {(width: number, height: number, wrap: boolean) => Tiling} */
const laySquares = keepingLatest((width, height, wrap) => {
  const stride = STEPS.length;
  const sides = new Uint8Array(width * height).fill(stride);
  const beyond = new Int16Array(stride * sides.length);
  const backs = new Uint8Array(beyond.length);
  STEPS.forEach(([across, down], face) => {
    for (let cell = 0; cell < sides.length; cell++) {
      const x = (cell % width) + across;
      const y = Math.floor(cell / width) + down;
      const other = ((y + height) % height) * width + ((x + width) % width);
      const isInside = x >= 0 && x < width && y >= 0 && y < height;
      beyond[stride * cell + face] = wrap || isInside ? other : -1;
      backs[stride * cell + face] = (face + stride / 2) % stride;
    }
  });
  const middle = Math.floor(height / 2) * width + Math.floor(width / 2);
  return { grid: SQUARE, stride, middle, sides, beyond, backs };
});

/** @type {(grid: string, width: number, height: number, wrap: boolean) => Tiling} */
export const makeTiling = (grid, width, height, wrap) =>
  grid === SQUARE ? laySquares(width, height, wrap) : allGrids().lay(grid, width, height, wrap);
