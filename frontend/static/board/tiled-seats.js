/** Where the tiles of any grid lie in the picture. */

import { Geometry } from "../rules/geometry.js";
import { Lattice } from "../rules/lattice.js";

/**
 * @import { Point, Seat } from "../draw/drawing.js"
 * @import { Form } from "../draw/form.js"
 * @import { Board } from "../rules/board.js"
 * @import { Outline } from "../rules/geometry.js"
 */

/** Tiles whose centres are nearer than this in height are spoken as one row. */
const ROW_GAP = 0.5;
/** The three faces of a cube, as if lit from the top left. */
const CUBE_SHADES = [1, 0, 0.5];

/**
 * A "home" is a place in the picture, numbered by the cell that lies there before any shift.
 * @type {(board: Board, shift: Point) => import("./layout.js").Seating}
 */
export function seatTiles(board, [across, down]) {
  const { geometry, forms, edges, rows, copies } = survey(board);
  const lattice = new Lattice(board);
  // Rows that are staggered go down in a zigzag, and not at a slant.
  const slant = lattice.grid.staggered ? down >> 1 : 0;
  const cells = geometry.sites.map(({ along, row, part }) =>
    lattice.cellAt(along - across + slant, row - down, part),
  );
  /** @type {(home: number, centre: {x: number, y: number}) => Seat} */
  const seatAt = (home, { x, y }) => ({
    spot: [x - 0.5, y - 0.5, forms[geometry.sites[home].part]],
    cell: cells[home],
    edge: edges[home],
  });
  /** @type {Seat[]} */
  const seats = Array(cells.length);
  for (const [home, cell] of cells.entries()) seats[cell] = seatAt(home, geometry.centres[home]);

  /** @type {number[][]} */
  const lines = [];
  const places = cells.map(() => ({ row: 0, column: 0 }));
  for (const homes of rows) {
    const line = homes.map((home) => cells[home]).filter((cell) => board.tiles[cell]);
    if (!line.length) continue;
    const row = lines.push(line);
    // Holes count as columns, so that the tiles of a column stay one above another.
    for (const [index, home] of homes.entries()) places[cells[home]] = { row, column: index + 1 };
  }

  return {
    columns: geometry.width,
    rows: geometry.height,
    seats,
    glimpses: copies.map((copy) => seatAt(copy.home, copy)),
    lines,
    place: (cell) => places[cell],
    cellAt([x, y]) {
      const hit = geometry.hit({ x, y });
      const isHome = hit && isAt(hit.centre, geometry.centres[hit.cell]);
      return isHome && board.tiles[cells[hit.cell]] ? cells[hit.cell] : -1;
    },
  };
}

/** @type {(a: {x: number, y: number}, b: {x: number, y: number}) => boolean} */
const isAt = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < 0.01;

/**
 * All about a board's picture that no shift changes.
 * @param {Board} board
 */
function surveyAnew(board) {
  // A shift can bring a tile to where a hole was.
  const geometry = new Geometry(board.wrap ? { ...board, tiles: board.tiles.map(() => 1) } : board);
  return {
    geometry,
    forms: makeForms(board.grid, geometry.outlines),
    edges: findEdges(board, geometry),
    rows: findRows(geometry),
    copies: board.wrap ? findCopies(geometry) : [],
  };
}

/** @type {WeakMap<Board, ReturnType<typeof surveyAnew>>} */
const SURVEYS = new WeakMap();

/** @param {Board} board */
function survey(board) {
  const found = SURVEYS.get(board) ?? surveyAnew(board);
  SURVEYS.set(board, found);
  return found;
}

/** @type {(board: Board, cell: number) => Form} */
export function formOf(board, cell) {
  const { forms, geometry } = survey(board);
  return forms[geometry.sites[cell].part];
}

/** @type {(grid: string, outlines: Outline[]) => Form[]} */
function makeForms(grid, outlines) {
  const [a, b] = outlines[0].corners;
  const side = Math.hypot(b.x - a.x, b.y - a.y);
  // A flask must fit the smallest tile, and a collar its side.
  const gauge = Math.min(0.9, 1.32 * side, ...outlines.map(({ radius }) => 2.2 * radius));
  const counts = outlines.map(({ sides }) => sides);
  const kinds = [...new Set(counts)].sort((a, b) => b - a);
  /** @type {(point: {x: number, y: number}) => Point} */
  const inGauges = ({ x, y }) => [x / gauge, y / gauge];
  return outlines.map(({ part, sides, corners, middles, names, radius, frame }) => ({
    key: `${part}:`,
    gauge,
    corners: corners.map(inGauges),
    middles: middles.map(inGauges),
    normals: corners.map((from, face) => {
      const to = corners[(face + 1) % sides];
      return [(from.y - to.y) / side, (to.x - from.x) / side];
    }),
    names,
    radius: radius / gauge,
    extent: inGauges({
      x: Math.max(...corners.map(({ x }) => Math.abs(x))),
      y: Math.max(...corners.map(({ y }) => Math.abs(y))),
    }),
    frame,
    shade:
      grid === "cube" ? CUBE_SHADES[part] : kinds.indexOf(sides) / Math.max(2, kinds.length - 1),
  }));
}

/**
 * By home, the sides whose neighbour does not lie next to them in the picture.
 * @type {(board: Board, geometry: Geometry) => number[]}
 */
function findEdges({ tiling: { stride, beyond, backs } }, geometry) {
  /** @type {(cell: number, face: number) => {x: number, y: number}} */
  const middle = (cell, face) => {
    const [from, by] = [geometry.centres[cell], geometry.outline(cell).middles[face]];
    return { x: from.x + by.x, y: from.y + by.y };
  };
  return geometry.sites.map((_, cell) => {
    let edge = 0;
    for (let face = 0; face < geometry.outline(cell).sides; face++) {
      const [other, back] = [beyond[stride * cell + face], backs[stride * cell + face]];
      if (other < 0 || !isAt(middle(cell, face), middle(other, back))) edge |= 1 << face;
    }
    return edge;
  });
}

/**
 * Homes from the top, and then from the left.
 * @param {Geometry} geometry
 */
function findRows({ centres }) {
  /** @type {number[][]} */
  const rows = [];
  let above = -Infinity;
  for (const home of [...centres.keys()].sort((a, b) => centres[a].y - centres[b].y)) {
    if (centres[home].y - above > ROW_GAP) rows.push([]);
    rows[rows.length - 1].push(home);
    above = centres[home].y;
  }
  return rows.map((row) => row.sort((a, b) => centres[a].x - centres[b].x));
}

/**
 * Where tiles repeat, near enough to a wrapping board to show beside it.
 * @param {Geometry} geometry
 */
function findCopies({ centres, periods: [level, slanted], width, height }) {
  const near = 1.5;
  const copies = [];
  for (const down of [-1, 0, 1]) {
    const lag = Math.round((down * slanted.x) / level.x);
    for (let across = -2 - lag; across <= 2 - lag; across++) {
      if (!across && !down) continue;
      for (const [home, centre] of centres.entries()) {
        const x = centre.x + across * level.x + down * slanted.x;
        const y = centre.y + down * slanted.y;
        if (x > -near && x < width + near && y > -near && y < height + near) {
          copies.push({ home, x, y });
        }
      }
    }
  }
  return copies;
}
