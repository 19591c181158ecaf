// Lays any grid out from its unit. Points here are in side lengths, with y downwards.

import { gettext } from "../lib/messages.js";
import { choose, ReplayError } from "./game.js";
import { GRIDS } from "./grids.js";
import { keepingLatest } from "./tiling.js";

/**
 * @import { Grid, Part } from "./grids.js"
 * @typedef {{x: number, y: number}} Point
 * @typedef {{along: number, row: number, part: number}} Site a place in the endless grid. `along`
 *   counts units in a row, and slants with any stagger.
 */

const MAX_CELLS = 10000;

/** @type {(from: Point, distance: number, degrees: number) => Point} */
export const stepFrom = ({ x, y }, distance, degrees) => ({
  x: x + distance * Math.cos((degrees * Math.PI) / 180),
  y: y - distance * Math.sin((degrees * Math.PI) / 180),
});

/** @type {(grid: Grid, site: Site) => Point} */
export function centre({ parts, pitch: [across, down], staggered }, { along, row, part }) {
  const { distance = 0, bearing = 0 } = parts[part];
  const unit = { x: (along + (staggered ? row / 2 : 0)) * across, y: row * down };
  return stepFrom(unit, distance, bearing);
}

/**
 * The ways from a part's centre to the middles of its sides.
 * @type {(grid: Grid, part: Part) => number[]}
 */
export const angles = ({ rhombic }, { sides, facing }) =>
  Array.from(
    { length: sides },
    (_, face) => facing + (rhombic ? [0, 120, 180, 300][face] : (360 / sides) * face),
  );

/**
 * How far the middles of a part's sides are from its centre.
 * @param {Part} part
 */
export const reach = ({ sides }) => 0.5 / Math.tan(Math.PI / sides);

/**
 * The sites of a unit, and of the eight around it.
 * @param {Grid} grid
 * @returns {Site[]}
 */
export const sitesAround = ({ parts }) =>
  [-1, 0, 1].flatMap((along) =>
    [-1, 0, 1].flatMap((row) => parts.map((_, part) => ({ along, row, part }))),
  );

/**
 * By part and face: the site beyond, and its face that has the same middle.
 * @param {Grid} grid
 */
function findLinks(grid) {
  /** @param {Site} site */
  const sidesOf = (site) => {
    const part = grid.parts[site.part];
    return angles(grid, part).map((angle, face) => ({
      ...site,
      face,
      ...stepFrom(centre(grid, site), reach(part), angle),
    }));
  };
  const near = sitesAround(grid).flatMap(sidesOf);
  return grid.parts.map((_, part) => {
    const others = near.filter((side) => side.along || side.row || side.part !== part);
    return sidesOf({ along: 0, row: 0, part }).flatMap(({ x, y }) =>
      others.filter((side) => Math.hypot(side.x - x, side.y - y) < 0.01),
    );
  });
}

/** How the sites of a board are numbered. */
export class Lattice {
  /** @param {{grid: string, width: number, height: number, wrap: boolean}} board */
  constructor({ grid, width, height, wrap }) {
    this.grid = choose("grid", grid, GRIDS);
    const [columns, rows] = this.grid.units?.(width, height, wrap) ?? [width, height];
    this.columns = columns;
    this.rows = rows;
    this.wrap = wrap;
    this.cells = columns * rows * this.grid.parts.length;
    const { twist } = this.grid;
    /** How far along a wrapping board repeats below itself. */
    this.drift = twist === undefined ? 0 : twist - Math.ceil(rows / 2);
  }

  /** @type {(column: number, row: number, part: number) => number} */
  number(column, row, part) {
    const unit = row * this.columns + column;
    const { byPart, parts } = this.grid;
    return byPart ? part * this.columns * this.rows + unit : unit * parts.length + part;
  }

  /** @type {(along: number, row: number, part: number) => number} */
  cellAt(along, row, part) {
    const { columns, rows } = this;
    if (!this.wrap) {
      const column = along + this.#indent(row, part);
      const inside = column >= 0 && column < columns && row >= 0 && row < rows;
      return inside ? this.number(column, row, part) : -1;
    }
    const laps = Math.floor(row / rows);
    row -= laps * rows;
    if (this.grid.twist !== undefined) along += this.#indent(row, part) - laps * this.drift;
    return this.number(((along % columns) + columns) % columns, row, part);
  }

  /** By cell. They fill a rectangle even where the numbering slants, about the middle row. */
  sites() {
    const slants = this.wrap && this.grid.twist === undefined;
    const lead = slants ? this.#indent(Math.floor(this.rows / 2), 0) : 0;
    /** @type {Site[]} */
    const sites = Array(this.cells);
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        for (const part of this.grid.parts.keys()) {
          const along = column + lead - this.#indent(row, part);
          sites[this.cellAt(along, row, part)] = { along, row, part };
        }
      }
    }
    return sites;
  }

  /**
   * A site's column, less its `along`.
   * @type {(row: number, part: number) => number}
   */
  #indent(row, part) {
    const { staggered, parts } = this.grid;
    return staggered ? Math.floor((row + (parts[part].lags ? 1 : 0)) / 2) : 0;
  }
}

/** @type {(name: string, width: number, height: number, wrap: boolean) => import("./tiling.js").Tiling} */
function layAnew(name, width, height, wrap) {
  const lattice = new Lattice({ grid: name, width, height, wrap });
  const { grid, columns, rows, cells } = lattice;
  if (cells > MAX_CELLS) {
    throw new ReplayError(gettext("The board is too big: it can have 10,000 cells at most."));
  }
  const links = findLinks(grid);
  const counts = grid.parts.map((part) => part.sides);
  const stride = Math.max(...counts);
  const sides = new Uint8Array(cells);
  const beyond = new Int16Array(stride * cells).fill(-1);
  const backs = new Uint8Array(stride * cells);
  lattice.sites().forEach(({ along, row, part }, cell) => {
    const others = links[part].map((to) => lattice.cellAt(along + to.along, row + to.row, to.part));
    if (wrap && new Set([cell, ...others]).size <= others.length) {
      throw new ReplayError(gettext("The board is too small to wrap: two tiles would meet twice."));
    }
    sides[cell] = others.length;
    beyond.set(others, stride * cell);
    for (const [face, to] of links[part].entries()) backs[stride * cell + face] = to.face;
  });
  const middle = lattice.number(
    Math.floor(columns / 2),
    Math.floor(rows / 2),
    counts.indexOf(stride),
  );
  return { grid: name, stride, middle, sides, beyond, backs };
}

export const layGrid = keepingLatest(layAnew);
