// A turning board: tiles and a neighbour table, so that walls, holes and wrapping are data.

import { gettext } from "../lib/messages.js";
import { ReplayError } from "./game.js";
import { countOpenings, faceOf } from "./tile.js";
import { makeTiling, SQUARE } from "./tiling.js";

export * from "./tile.js";

/**
 * @typedef {object} Board
 * @property {string} grid
 * @property {import("./tiling.js").Tiling} tiling
 * @property {number} width
 * @property {number} height
 * @property {boolean} wrap
 * @property {number[]} tiles
 * @property {number[]} walls per cell, the sides on which its ID puts a wall
 * @property {number} pump
 * @property {Int16Array} neighbours as the tiling's `beyond`, but -1 also at walls and holes
 */

export const MAX_SIDE = 100;

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean} wrap
 */
export function checkSize(width, height, wrap) {
  if (!Number.isInteger(width) || !Number.isInteger(height)) {
    throw new ReplayError(gettext("A board's width and height must be whole numbers."));
  }
  if (Math.max(width, height) > MAX_SIDE) {
    throw new ReplayError(
      gettext("The board is too big: a side can be {most} cells at most.", { most: MAX_SIDE }),
    );
  }
  if (Math.min(width, height) < (wrap ? 3 : 2)) {
    throw new ReplayError(
      gettext("The board is too small: a side needs 2 cells, or 3 if it wraps."),
    );
  }
}

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean} wrap
 * @param {number[]} tiles
 * @returns {Board}
 */
export function makeBoard(width, height, wrap, tiles, walls = tiles.map(() => 0), grid = SQUARE) {
  checkSize(width, height, wrap);
  const tiling = makeTiling(grid, width, height, wrap);
  const { stride, sides, backs } = tiling;
  const cells = sides.length;
  if (tiles.length !== cells) {
    throw new ReplayError(
      gettext("Wrong number of tiles: a {size} board needs {cells}, not {tiles}.", {
        size: `${width}x${height}`,
        cells: `${cells}`,
        tiles: `${tiles.length}`,
      }),
    );
  }
  if (!tiles.some(Boolean)) throw new ReplayError(gettext("The board has only holes."));
  const neighbours = tiling.beyond.slice();
  tiles.forEach((tile, cell) => {
    if ((tile | walls[cell]) >> sides[cell]) {
      throw new ReplayError(
        gettext("Tile {cell} has an opening or a wall on a side that it lacks.", {
          cell: `${cell}`,
        }),
      );
    }
    if (tile && !walls[cell]) return;
    for (let face = 0; face < stride; face++) {
      const place = stride * cell + face;
      const other = neighbours[place];
      if (other < 0 || (tile && !(walls[cell] & (1 << face)))) continue;
      neighbours[place] = neighbours[stride * other + backs[place]] = -1;
    }
  });
  let pump = tiling.middle;
  while (!tiles[pump]) pump = (pump + 1) % cells;
  return { grid, tiling, width, height, wrap, tiles, walls, pump, neighbours };
}

/**
 * How many hexadecimal digits an ID gives to a tile.
 * @param {number} sides
 */
export const countDigits = (sides) => (sides > 4 ? 2 : 1);

/**
 * By face. Net writes a wall only to the right of a cell or below it.
 * @param {string} grid
 */
const wallLetters = (grid) => (grid === SQUARE ? "v--h" : "stuvwxyz");

const SQUARE_ID = /^()(\d{1,9})x(\d{1,9})(w?):((?:[\da-f][\da-fvh]*)?)$/;
const OTHER_ID = /^(?!square)([a-z]{1,20})-(\d{1,9})x(\d{1,9})(w?):([\da-fs-z]*)$/;
const DIGITS = "0123456789abcdef";

const notAnId = () => new ReplayError(gettext("The board is not a game ID such as 3x3:9d8a6cc41."));

/**
 * Reads a Net game ID, such as `3x3:9d8a6cc41`, or one like `hexagonal-2x2:01090503`.
 * @param {unknown} id
 */
export function parseBoard(id) {
  const text = typeof id === "string" ? id.toLowerCase() : "";
  const match = SQUARE_ID.exec(text) ?? OTHER_ID.exec(text);
  if (!match) throw notAnId();
  const [grid, width, height, wrap] = [match[1] || SQUARE, +match[2], +match[3], !!match[4]];
  checkSize(width, height, wrap);
  const { sides } = makeTiling(grid, width, height, wrap);
  const tiles = [];
  const walls = [];
  let digits = "";
  for (const letter of match[5]) {
    const face = wallLetters(grid).indexOf(letter);
    if (face < 0) digits += letter;
    else if (digits || !tiles.length) throw notAnId();
    else walls[walls.length - 1] |= 1 << face;
    if (digits.length === countDigits(sides[tiles.length % sides.length])) {
      tiles.push(parseInt(digits, 16));
      walls.push(0);
      digits = "";
    }
  }
  if (digits) throw notAnId();
  return makeBoard(width, height, wrap, tiles, walls, grid);
}

/** @param {Board} board */
export function formatBoard(board, tiles = board.tiles) {
  const { grid, width, height, wrap, walls, tiling } = board;
  let id = grid === SQUARE ? "" : `${grid}-`;
  id += `${width}x${height}${wrap ? "w" : ""}:`;
  walls.forEach((wall, cell) => {
    if (countDigits(tiling.sides[cell]) > 1) id += DIGITS[Math.floor(tiles[cell] / DIGITS.length)];
    id += DIGITS[tiles[cell] % DIGITS.length];
    if (wall) id += [...wallLetters(grid)].filter((_, face) => wall & (1 << face)).join("");
  });
  return id;
}

/**
 * The tile beyond a side, or -1 at a wall, a hole or an edge.
 * @type {(board: Board, cell: number, side: number) => number}
 */
export const neighbour = ({ neighbours, tiling }, cell, side) =>
  neighbours[tiling.stride * cell + faceOf(side)];

/**
 * The side of the tile beyond that looks back.
 * @type {(board: Board, cell: number, side: number) => number}
 */
export const backSide = ({ tiling }, cell, side) =>
  1 << tiling.backs[tiling.stride * cell + faceOf(side)];

/**
 * @param {Board} board
 * @param {number[]} tiles
 * @param {number} cell
 * @param {number} side
 */
export function isMet(board, tiles, cell, side) {
  if (!(tiles[cell] & side)) return false;
  const beyond = neighbour(board, cell, side);
  return beyond >= 0 && !!(tiles[beyond] & backSide(board, cell, side));
}

/**
 * The tiles that meet this one's openings.
 * @param {Board} board
 * @param {number[]} tiles
 * @param {number} cell
 */
export function joinedTo(board, tiles, cell) {
  const joined = [];
  for (let side = 1; side <= tiles[cell]; side *= 2) {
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
