/** What every turning board shows: floor, walls, edges, tiles as they spin, and locks. */

import { SQUARE } from "../rules/tiling.js";
import { isTurn, stepsOf } from "../rules/turning.js";
import { drawLock } from "./fittings.js";
import { easeOut, progress } from "./geometry.js";
import {
  drawFloor,
  drawOpenEdges,
  drawWall,
  drawWalls,
  fadeGlimpses,
  GLIMPSE,
  WALL,
} from "./plate.js";

/**
 * @import { Board } from "../rules/board.js"
 * @import { Scene, Seat, Shape, Spot } from "./drawing.js"
 * @import { Painter } from "./painter.js"
 * @typedef {{board: Board, tiles: ArrayLike<number>, locked: boolean[]}} Position
 * @typedef {object} Look how one game dresses the board
 * @property {(spot: Spot, cell: number, steps: number) => void} drawTile
 * @property {(cell: number) => boolean} [isFixed]
 * @property {(cell: number) => number} [colourOf] for tiles that are only stamped, and whose look
 *   depends on nothing else but how they lie. With it, those that are unchanged are skipped.
 */

const SPIN_TIME = 150;
/** A turn is drawn this far along at once, so that the first frame after a tap already differs. */
const HEAD_START = 12;

/** @type {(game: Position) => Shape} */
export function boardShape({ board }) {
  const { width, height, wrap, grid } = board;
  const shape = { width, height, wrap, margin: wrap ? GLIMPSE : WALL };
  return grid === SQUARE ? shape : { ...shape, board };
}

/**
 * @type {(painter: Painter, game: Position, scene: Scene, look: Look) => boolean}
 * @returns whether a tile is still spinning
 */
export function drawBoard(painter, { board, tiles, locked }, scene, look) {
  const { seats, glimpses } = painter.layout;
  const { rims, inner, isRectangle } = wallsOf(board);
  const spins = unfinishedSpins(board, scene);
  /** @type {(spot: Spot, cell: number) => void} */
  const drawTile = (spot, cell) => {
    look.drawTile(spot, cell, spins.get(cell) ?? 0);
    if (locked[cell]) drawLock(painter, spot);
  };

  /** @param {Seat[]} some */
  const drawSeats = (some) => {
    const { isFixed, colourOf } = look;
    // The floor then covers the inner half of these walls.
    if (!isRectangle) {
      painter.layer(
        some,
        ({ cell }) => rims[cell],
        ({ spot }, sides) => drawWalls(painter, spot, sides, 2 * WALL),
      );
    }
    painter.layer(
      some,
      ({ cell }) => tiles[cell] && (locked[cell] || isFixed?.(cell) ? 2 : 1),
      ({ spot }, kind) => drawFloor(painter, spot, kind === 2),
    );
    if (isRectangle && !board.wrap) drawWall(painter);
    if (colourOf) {
      painter.layer(
        some,
        ({ cell }) => (spins.has(cell) ? 0 : tiles[cell] && tiles[cell] | (colourOf(cell) << 8)),
        ({ spot, cell }) => drawTile(spot, cell),
      );
    }
    if (!colourOf || spins.size) {
      painter.eachSpot((spot, cell) => {
        if (colourOf ? spins.has(cell) : tiles[cell]) drawTile(spot, cell);
      }, some);
    }
    painter.layer(
      some,
      ({ cell }) => inner[cell],
      ({ spot }, sides) => drawWalls(painter, spot, sides, WALL),
    );
  };

  if (board.wrap) {
    drawSeats(glimpses);
    fadeGlimpses(painter);
  }
  drawSeats(seats);
  if (board.wrap) {
    painter.layer(
      seats,
      ({ cell, edge }) => tiles[cell] && edge & ~rims[cell],
      ({ spot }, sides) => drawOpenEdges(painter, spot, sides),
    );
  }
  return spins.size > 0;
}

/** @type {WeakMap<Board, {rims: Uint8Array, inner: Uint8Array, isRectangle: boolean}>} */
const WALLS = new WeakMap();

/**
 * By cell, the sides with no tile beyond them, and those with a wall between two tiles.
 * @param {Board} board
 */
function wallsOf(board) {
  const known = WALLS.get(board);
  if (known) return known;
  const { tiles, neighbours, tiling } = board;
  const [rims, inner] = [new Uint8Array(tiles.length), new Uint8Array(tiles.length)];
  tiles.forEach((tile, cell) => {
    for (let face = 0; tile && face < tiling.sides[cell]; face++) {
      const place = tiling.stride * cell + face;
      if (neighbours[place] < 0) (tiles[tiling.beyond[place]] ? inner : rims)[cell] |= 1 << face;
    }
  });
  const walls = { rims, inner, isRectangle: board.grid === SQUARE && tiles.every(Boolean) };
  WALLS.set(board, walls);
  return walls;
}

/**
 * How many sides each tile still is from where the rules have put it. Quick taps add up.
 * @param {Board} board
 * @param {Scene} scene
 */
function unfinishedSpins({ tiling }, { time, moves, calm }) {
  /** @type {Map<number, number>} */
  const spins = new Map();
  for (let index = moves.length - 1; index >= 0 && !calm; index--) {
    const [at, kind, cell] = moves[index];
    const left = 1 - easeOut(progress(time + HEAD_START, at, SPIN_TIME));
    if (left === 0) break;
    if (cell === undefined || !isTurn(kind)) continue;
    const sides = tiling.sides[cell];
    const steps = stepsOf(kind, sides);
    const shorterWay = 2 * steps > sides ? steps - sides : steps;
    spins.set(cell, (spins.get(cell) ?? 0) - shorterWay * left);
  }
  return spins;
}
