// A turning board: tiles and a neighbour table, so that walls, holes and wrapping are data.

import { ReplayError } from "./game.js";
import { countOpenings, DOWN, opposite, RIGHT, SIDES } from "./tile.js";

export * from "./tile.js";

/**
 * @typedef {object} Board
 * @property {number} width
 * @property {number} height
 * @property {boolean} wrap
 * @property {number[]} tiles
 * @property {number[]} walls per cell, RIGHT and DOWN where a wall stands
 * @property {number} pump
 * @property {number[]} neighbours four per cell in the order of SIDES, -1 where there is no way
 */

export const MAX_SIDE = 100;

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean} wrap
 */
export function checkSize(width, height, wrap) {
  if (!Number.isInteger(width) || !Number.isInteger(height)) {
    throw new ReplayError("A board's width and height must be whole numbers.");
  }
  if (Math.max(width, height) > MAX_SIDE) {
    throw new ReplayError(`The board is too big: a side can be ${MAX_SIDE} cells at most.`);
  }
  if (Math.min(width, height) < (wrap ? 3 : 2)) {
    throw new ReplayError("The board is too small: a side needs 2 cells, or 3 if it wraps.");
  }
}

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean} wrap
 * @param {number[]} tiles
 * @returns {Board}
 */
export function makeBoard(width, height, wrap, tiles, walls = tiles.map(() => 0)) {
  checkSize(width, height, wrap);
  const cells = width * height;
  if (tiles.length !== cells) {
    throw new ReplayError(
      `Wrong number of tiles: a ${width}x${height} board needs ${cells}, not ${tiles.length}.`,
    );
  }
  if (!tiles.some(Boolean)) throw new ReplayError("The board has only holes.");
  const neighbours = Array(4 * cells).fill(-1);
  tiles.forEach((tile, cell) => {
    const x = cell % width;
    const right = cell - x + ((x + 1) % width);
    const below = (cell + width) % cells;
    if (tile && tiles[right] && (wrap || right > cell) && !(walls[cell] & RIGHT)) {
      neighbours[4 * cell] = right;
      neighbours[4 * right + 2] = cell;
    }
    if (tile && tiles[below] && (wrap || below > cell) && !(walls[cell] & DOWN)) {
      neighbours[4 * cell + 3] = below;
      neighbours[4 * below + 1] = cell;
    }
  });
  let pump = (height >> 1) * width + (width >> 1);
  while (!tiles[pump]) pump = (pump + 1) % cells;
  return { width, height, wrap, tiles, walls, pump, neighbours };
}

/**
 * Reads a Net game ID, such as `3x3:9d8a6cc41`.
 * @param {unknown} id
 */
export function parseBoard(id) {
  const pattern = /^(\d{1,9})x(\d{1,9})(w?):((?:[\da-f][\da-fvh]*)?)$/;
  const match = typeof id === "string" && pattern.exec(id.toLowerCase());
  if (!match) throw new ReplayError("The board is not a game ID such as 3x3:9d8a6cc41.");
  const cells = match[4].match(/.[vh]*/g) ?? [];
  const tiles = cells.map((text) => parseInt(text[0], 16));
  const walls = cells.map((text) => (/v/.test(text) ? RIGHT : 0) | (/h/.test(text) ? DOWN : 0));
  return makeBoard(+match[1], +match[2], !!match[3], tiles, walls);
}

/** @param {Board} board */
export function formatBoard({ width, height, wrap, walls, tiles: dealt }, tiles = dealt) {
  let id = `${width}x${height}${wrap ? "w" : ""}:`;
  walls.forEach((wall, cell) => {
    id += "0123456789abcdef"[tiles[cell]] + (wall & RIGHT ? "v" : "") + (wall & DOWN ? "h" : "");
  });
  return id;
}

/**
 * The tile beyond a side, or -1 at a wall, a hole or an edge.
 * @param {Board} board
 * @param {number} cell
 * @param {number} side
 */
export const neighbour = (board, cell, side) => board.neighbours[4 * cell + 31 - Math.clz32(side)];

/**
 * @param {Board} board
 * @param {number[]} tiles
 * @param {number} cell
 * @param {number} side
 */
export function isMet(board, tiles, cell, side) {
  const beyond = neighbour(board, cell, side);
  return !!(tiles[cell] & side && beyond >= 0 && tiles[beyond] & opposite(side));
}

/**
 * The tiles that meet this one's openings.
 * @param {Board} board
 * @param {number[]} tiles
 * @param {number} cell
 */
export function joinedTo(board, tiles, cell) {
  const joined = [];
  for (const side of SIDES) {
    if (isMet(board, tiles, cell, side)) joined.push(neighbour(board, cell, side));
  }
  return joined;
}

/**
 * Steps from the pump through met openings, or -1 for a cell that is not joined.
 * @param {Board} board
 * @param {number[]} tiles
 */
export function distances(board, tiles) {
  const steps = tiles.map(() => -1);
  steps[board.pump] = 0;
  const reached = [board.pump];
  for (const cell of reached) {
    for (const beyond of joinedTo(board, tiles, cell)) {
      if (steps[beyond] < 0) {
        steps[beyond] = steps[cell] + 1;
        reached.push(beyond);
      }
    }
  }
  return steps;
}

/**
 * Whether there are just enough openings to join every tile without a loop.
 * @param {number[]} tiles
 */
export const fitsATree = (tiles) =>
  tiles.reduce((sum, tile) => (tile ? sum + countOpenings(tile) - 2 : sum), 0) === -2;
