/** What every turning board shows: floor, edges, tiles as they spin, locks and the pump. */

import { neighbour } from "../rules/board.js";
import { DOWN, RIGHT } from "../rules/tile.js";
import { easeOut, progress } from "./geometry.js";
import { drawFloor, drawWall, WALL } from "./plate.js";
import { blend, box, disc, stroke } from "./shapes.js";

/**
 * @import { Scene } from "../board/stage.js"
 * @import { Board } from "../rules/board.js"
 * @import { Shape, Spot } from "../board/layout.js"
 * @import { Painter } from "./painter.js"
 * @import { Liquid } from "./palette.js"
 * @typedef {{board: Board, tiles: ArrayLike<number>, locked: boolean[]}} Position
 * @typedef {object} Look how one game dresses the board
 * @property {(spot: Spot, cell: number, quarters: number) => void} drawTile
 * @property {(cell: number) => boolean} [isFixed]
 */

const SPIN_TIME = 150;
/** A turn is drawn this far along at once, so that the first frame after a tap already differs. */
const HEAD_START = 12;
/** How much of the tiles across a wrapping edge shows, in cells. */
const GLIMPSE = 0.42;
/** @type {Record<string, number>} */
const QUARTERS = { cw: 1, ccw: -1, half: 2 };

/** @type {(game: Position) => Shape} */
export function boardShape({ board: { width, height, wrap } }) {
  return { width, height, wrap, margin: wrap ? GLIMPSE : WALL };
}

/**
 * @type {(painter: Painter, game: Position, scene: Scene, look: Look) => boolean}
 * @returns whether a tile is still spinning
 */
export function drawBoard(painter, { board, tiles, locked }, scene, { drawTile, isFixed }) {
  const spins = unfinishedSpins(scene);
  const rim = board.wrap ? 1 : 0;
  painter.eachSpot((spot, cell) => {
    if (!tiles[cell]) return;
    drawFloor(painter, spot, locked[cell] || isFixed?.(cell));
  }, rim);
  if (!board.wrap) drawWall(painter);
  painter.eachSpot((spot, cell) => {
    if (!tiles[cell]) return;
    drawTile(spot, cell, spins.get(cell) ?? 0);
    if (locked[cell]) drawLock(painter, spot);
  }, rim);
  drawInnerWalls(painter, board);
  if (board.wrap) drawOpenEdges(painter);
  return spins.size > 0;
}

/**
 * How far each tile still is from where the rules have put it. Quick taps add up.
 * @param {Scene} scene
 */
function unfinishedSpins({ time, moves, calm }) {
  /** @type {Map<number, number>} */
  const spins = new Map();
  for (let index = moves.length - 1; index >= 0 && !calm; index--) {
    const [at, kind, cell] = moves[index];
    const left = 1 - easeOut(progress(time + HEAD_START, at, SPIN_TIME));
    if (left === 0) break;
    if (cell !== undefined && kind in QUARTERS)
      spins.set(cell, (spins.get(cell) ?? 0) - QUARTERS[kind] * left);
  }
  return spins;
}

/** @type {(painter: Painter, spot: Spot) => void} */
function drawLock(painter, spot) {
  painter.stamp(spot, "lock", (pen, palette) => {
    pen.translate(-0.355, -0.335);
    stroke(
      pen,
      [
        [
          [-0.045, 0],
          [-0.045, -0.08],
          [0, -0.105],
          [0.045, -0.08],
          [0.045, 0],
        ],
      ],
      0.035,
      palette.ink,
    );
    box(pen, -0.085, -0.035, 0.17, 0.125, 0.025, palette.ink);
  });
}

/** @type {(painter: Painter, board: Board) => void} */
function drawInnerWalls(painter, board) {
  if (!board.walls.some(Boolean) && board.tiles.every(Boolean)) return;
  const { columns, rows } = painter.layout;
  /** @type {number[][][]} */
  const walls = [];
  /** @type {(spot: Spot, cell: number) => void} */
  const look = ([x, y], cell) => {
    const corner = [x + 1, y + 1];
    if (neighbour(board, cell, RIGHT) < 0 && (board.wrap || x < columns - 1))
      walls.push([[x + 1, y], corner]);
    if (neighbour(board, cell, DOWN) < 0 && (board.wrap || y < rows - 1))
      walls.push([[x, y + 1], corner]);
  };
  painter.eachSpot(look, board.wrap ? 1 : 0);
  painter.onBoard((pen, palette) => stroke(pen, walls, WALL, palette.wall));
}

/**
 * Fades the glimpse of the far side, and marks the edge with a dashed line where a wall would be.
 * @param {Painter} painter
 */
function drawOpenEdges(painter) {
  const { columns, rows } = painter.layout;
  painter.onBoard((pen, palette) => {
    /** @type {(inset: number, opacity: number) => void} */
    const wipeOutside = (inset, opacity) => {
      pen.beginPath();
      pen.rect(-2, -2, columns + 4, rows + 4);
      pen.roundRect(-inset, -inset, columns + 2 * inset, rows + 2 * inset, inset);
      pen.fillStyle = `rgb(0 0 0 / ${opacity})`;
      pen.fill("evenodd");
    };
    pen.globalCompositeOperation = "destination-out";
    wipeOutside(0, 0.58);
    wipeOutside(GLIMPSE, 1);
    pen.globalCompositeOperation = "source-over";
    pen.setLineDash([0.14, 0.11]);
    pen.lineDashOffset = 0.07;
    pen.lineWidth = 0.035;
    pen.strokeStyle = palette.wall;
    pen.strokeRect(0, 0, columns, rows);
  });
}

/**
 * A brass handwheel. It is smaller than a flask, so that the tile's openings stay readable.
 * @type {(painter: Painter, spot: Spot, liquid: Liquid | null, quarters: number) => void}
 */
export function drawPump(painter, spot, liquid, quarters) {
  painter.stamp(
    spot,
    `pump${liquid?.body}`,
    (pen, palette) => {
      const { shadow, outline, brassShine, brass, brassShade } = palette;
      disc(pen, 0.03, 0.04, 0.33, shadow);
      disc(pen, 0, 0, 0.33, outline);
      disc(
        pen,
        0,
        0,
        0.31,
        blend(pen, [-0.25, -0.25, 0.25, 0.25], [brassShine, brass, brassShade]),
      );
      disc(pen, 0, 0, 0.225, outline);
      disc(
        pen,
        0,
        0,
        0.205,
        liquid ? blend(pen, [0, -0.2, 0, 0.2], [liquid.edge, liquid.core]) : palette.dry,
      );
      const spokes = [
        [
          [-0.15, -0.15],
          [0.15, 0.15],
        ],
        [
          [-0.15, 0.15],
          [0.15, -0.15],
        ],
      ];
      stroke(pen, spokes, 0.085, outline);
      stroke(pen, spokes, 0.05, brassShine);
      disc(pen, 0, 0, 0.08, outline);
      disc(pen, 0, 0, 0.06, brass);
    },
    quarters,
  );
}
