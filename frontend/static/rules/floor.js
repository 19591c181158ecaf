// Which cells of a dealt board have tiles. What a seed deals depends on this.

import { gettext } from "../lib/messages.js";
import { choose, ReplayError } from "./game.js";
import { findGroups } from "./graph.js";
import { centre, Lattice, layGrid } from "./lattice.js";
import { fullTile } from "./tile.js";
import { keepingLatest } from "./tiling.js";

/**
 * Whether a shape holds a point. Both coordinates run from -1 to 1, with y downwards.
 * @type {Record<string, (x: number, y: number) => boolean>}
 */
export const BOARD_SHAPES = {
  hexagon: (x, y) => Math.abs(x) + Math.abs(y) / 2 <= 1,
  triangle: (x, y) => Math.abs(x) <= (y + 1) / 2,
  ring: (x, y) => x * x + y * y >= 0.16 && x * x + y * y <= 1,
  hourglass: (x, y) => Math.abs(x) <= 0.3 + Math.abs(y) / 2,
};

// Centres are rounded to this many places in a column or row, so that both languages agree.
const FINE = 120;

/**
 * By cell, whether its centre is in a shape. That lies about the middle unit, so it has as many
 * columns and rows to each side.
 * @type {(lattice: Lattice, middle: number, shape: string) => boolean[]}
 */
function within(lattice, middle, shape) {
  const holds = choose("shape", shape, BOARD_SHAPES);
  const { grid, columns, rows } = lattice;
  const [halfWidth, halfHeight] = [columns, rows].map((n) => (FINE / 2) * (n % 2 ? n : n - 1));
  const sites = lattice.sites();
  return sites.map(({ along, row, part }) => {
    const site = { along: along - sites[middle].along, row: row - sites[middle].row, part };
    const { x, y } = centre(grid, site);
    const across = Math.round((FINE * x) / grid.pitch[0]) / halfWidth;
    const down = Math.round((FINE * y) / grid.pitch[1]) / halfHeight;
    return Math.abs(across) <= 1 && Math.abs(down) <= 1 && holds(across, down);
  });
}

/**
 * By cell: a full tile, or 0 for a hole. The tiles are in one piece, with no ragged bits at the rim.
 * @type {(grid: string, width: number, height: number, wrap: boolean, shape?: string) => number[]}
 */
function findTiles(grid, width, height, wrap, shape) {
  const { stride, middle, sides, beyond } = layGrid(grid, width, height, wrap);
  const lattice = new Lattice({ grid, width, height, wrap });
  const { parts, halfRow = [] } = lattice.grid;
  const sites = lattice.sites();
  const kept = shape ? within(lattice, middle, shape) : sites.map(() => true);
  if (!wrap && height % 2 === 0) {
    sites.forEach(({ row, part }, cell) => {
      if (row === lattice.rows - 1 && halfRow.includes(part)) kept[cell] = false;
    });
  }
  /** @param {number} cell */
  const around = (cell) =>
    [...beyond.subarray(stride * cell, stride * (cell + 1))].filter((other) => kept[other]);
  const doubtful = [...sites.keys()];
  for (const cell of doubtful) {
    if (!kept[cell] || around(cell).length >= (parts[sites[cell].part].needs ?? 2)) continue;
    kept[cell] = false;
    doubtful.push(...around(cell));
  }
  const left = [...sites.keys()].filter((cell) => kept[cell]);
  if (!left.length)
    throw new ReplayError(gettext("The board is too small for its grid and shape."));
  const [biggest] = findGroups(left, around).sort((a, b) => b.length - a.length);
  const tiles = sites.map(() => 0);
  for (const cell of biggest) tiles[cell] = fullTile(sides[cell]);
  return tiles;
}

export const floorTiles = keepingLatest(findTiles);
