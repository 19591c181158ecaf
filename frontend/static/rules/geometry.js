// Where a board's tiles are: for drawing, pointing, arrow keys and speech, on any grid.
//
// Lengths are such that a tile's area is 1 on average, with y downwards. So a square board's cell
// (x, y) has its corners at (x, y) and (x + 1, y + 1).

import { angles, centre, Lattice, reach, sitesAround, stepFrom } from "./lattice.js";

/**
 * @import { Point, Site } from "./lattice.js"
 *
 * @typedef {object} Outline a kind of cell. Its points are measured from the cell's centre.
 * @property {number} part its place in `outlines`
 * @property {number} sides
 * @property {Point[]} corners side `face` runs anticlockwise from corner `face` to the next
 * @property {Point[]} middles of the sides, where pipes meet
 * @property {(typeof COMPASS)[number][]} names of the ways that the sides face. No two of a cell are alike.
 * @property {number} radius of the biggest circle that fits in it
 * @property {number} step one clockwise turn, in radians
 * @property {[number, number, number, number]} frame a canvas transform (a, b, c, d) onto it, from
 *   a regular polygon with the middle of side 0 at (1, 0). To turn a tile, rotate within the frame:
 *   on the cube grid it slants.
 */

export const COMPASS = /** @type {const} */ (["e", "ne", "n", "nw", "w", "sw", "s", "se"]);

const ORIGIN = { x: 0, y: 0 };
// A point on an edge must not slip between its two cells.
const SLACK = 1e-9;

export class Geometry {
  #lattice;
  #scale;
  #tiles;
  #around;
  /** The corner of the bounds, in the lattice. */
  #origin = ORIGIN;

  /** @param {{grid: string, width: number, height: number, wrap: boolean, tiles: number[]}} board */
  constructor(board) {
    this.#lattice = new Lattice(board);
    this.#tiles = board.tiles;
    const { grid, columns, rows, drift } = this.#lattice;
    const [across, down] = grid.pitch;
    const scale = Math.sqrt(grid.parts.length / (across * down));
    this.#scale = scale;
    this.#around = sitesAround(grid);
    /** One for each kind of cell that the grid has. */
    this.outlines = grid.parts.map((_, part) => makeOutline(grid, part, scale));
    /** By cell: its `row` and `part`. */
    this.sites = this.#lattice.sites();

    const corners = this.sites.flatMap((site, cell) =>
      board.tiles[cell] || board.wrap || board.grid === "square" ? this.#corners(site) : [],
    );
    const [left, right] = span(corners.map(({ x }) => x));
    const [top, bottom] = span(corners.map(({ y }) => y));
    this.#origin = { x: left, y: top };
    /** The tiles lie within (0, 0) and (width, height). On squares and wrapping boards, holes too. */
    this.width = right - left;
    this.height = bottom - top;
    /** By cell. */
    this.centres = this.sites.map((site) => this.#centre(site));
    const slant = drift + (grid.staggered ? rows / 2 : 0);
    /** A wrapping board repeats at every whole sum of these two. The first is level. */
    this.periods = [
      { x: columns * across * scale, y: 0 },
      { x: slant * across * scale, y: rows * down * scale },
    ];
  }

  /** @param {number} cell */
  outline(cell) {
    return this.outlines[this.sites[cell].part];
  }

  /**
   * A cell's corners, anticlockwise.
   * @param {number} cell
   */
  polygon(cell) {
    return this.#corners(this.sites[cell]);
  }

  /**
   * The tile at a point, the centre of that copy of it on a wrapping board, and its side that is
   * nearest to the point. Null off the board and in a hole.
   * @param {Point} point
   * @returns {{cell: number, centre: Point, face: number} | null}
   */
  hit({ x, y }) {
    const { grid } = this.#lattice;
    const [across, down] = grid.pitch;
    const row = Math.round((y + this.#origin.y) / this.#scale / down);
    const column = (x + this.#origin.x) / this.#scale / across;
    const along = Math.round(column - (grid.staggered ? row / 2 : 0));
    for (const near of this.#around) {
      const site = { along: along + near.along, row: row + near.row, part: near.part };
      const cell = this.#lattice.cellAt(site.along, site.row, site.part);
      if (!this.#tiles[cell]) continue;
      const centre = this.#centre(site);
      const depths = depthsWithin(this.outlines[site.part], x - centre.x, y - centre.y);
      const least = Math.min(...depths);
      if (least > -SLACK) return { cell, centre, face: depths.indexOf(least) };
    }
    return null;
  }

  /** @param {Site} site */
  #centre(site) {
    const { x, y } = centre(this.#lattice.grid, site);
    return { x: x * this.#scale - this.#origin.x, y: y * this.#scale - this.#origin.y };
  }

  /** @param {Site} site */
  #corners(site) {
    const { x, y } = this.#centre(site);
    return this.outlines[site.part].corners.map((to) => ({ x: x + to.x, y: y + to.y }));
  }
}

/** @param {number[]} values */
const span = (values) => [
  values.reduce((a, b) => Math.min(a, b)),
  values.reduce((a, b) => Math.max(a, b)),
];

/** @type {(grid: import("./grids.js").Grid, part: number, scale: number) => Outline} */
function makeOutline(grid, part, scale) {
  const { sides } = grid.parts[part];
  const ways = angles(grid, grid.parts[part]);
  const middles = ways.map((way) => stepFrom(ORIGIN, scale * reach(grid.parts[part]), way));
  const step = (2 * Math.PI) / sides;
  // The frame takes the middles of the regular polygon's first two sides to this one's.
  const [{ x: a, y: b }, second] = middles;
  const c = (a * Math.cos(step) - second.x) / Math.sin(step);
  const d = (b * Math.cos(step) - second.y) / Math.sin(step);
  const corners = ways.map((_, face) => {
    const { x, y } = stepFrom(ORIGIN, 1 / Math.cos(step / 2), ((face - 0.5) * 360) / sides);
    return { x: a * x + c * y, y: b * x + d * y };
  });
  // A rhombus's pipes meet its sides at a slant.
  const outwards = ways.map((way, face) => way + (grid.rhombic ? [30, -30][face % 2] : 0));
  const names = outwards.map((way) => COMPASS[(Math.round(way / 45) + 8) % 8]);
  const radius = Math.min(...depthsWithin({ corners }, 0, 0));
  return { part, sides, corners, middles, names, radius, step, frame: [a, b, c, d] };
}

/**
 * How far a point is inside each side.
 * @type {(outline: {corners: Point[]}, x: number, y: number) => number[]}
 */
const depthsWithin = ({ corners }, x, y) =>
  corners.map((from, face) => {
    const to = corners[(face + 1) % corners.length];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    return ((x - from.x) * dy - (y - from.y) * dx) / Math.hypot(dx, dy);
  });
