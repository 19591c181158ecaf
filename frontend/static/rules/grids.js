// The nine grids. Each is a unit of a few polygons that repeats in rows and columns.
//
// Every side is 1 long. Angles are in degrees, anticlockwise from east. Sizes, the order of cells
// and the values of openings are those of hexapipes, so that its files fit. Stored games depend on
// them.

/**
 * @typedef {object} Part one polygon of a unit. Its sides are numbered anticlockwise.
 * @property {number} sides
 * @property {number} facing the way from its centre to the middle of side 0
 * @property {number} [distance] of its centre from the unit's
 * @property {number} [bearing] of its centre from the unit's
 * @property {number[]} [openings] each side's value in a hexapipes file, unless 1, 2, 4 and on
 * @property {number} [needs] the dealer leaves it out where it has fewer neighbours; 2 by default
 * @property {boolean} [lags] whether, in odd rows, it is numbered with the unit to its right
 *
 * @typedef {(width: number, height: number, wrap: boolean) => number[]} Units
 *
 * @typedef {object} Grid
 * @property {Part[]} parts
 * @property {number[]} pitch from column to column, and from row to row
 * @property {Units} [units] the columns and rows of units, unless they are the width and height
 * @property {boolean} [staggered] whether each row lies half a column on from the last
 * @property {number} [twist] how many columns to the right a staggered board repeats below itself,
 *   less a half if its rows are odd in number. Without it, a wrapping board's columns slant.
 * @property {boolean} [byPart] whether cells are numbered part by part, and not unit by unit
 * @property {boolean} [rhombic] whether its parts are squares seen at a slant
 * @property {number[]} [halfRow] the parts that a walled board's last row lacks if its height is even
 */

const [ROOT2, ROOT3, ROOT6] = [2, 3, 6].map(Math.sqrt);

/** @type {(width: number, height: number, by: number, more?: number) => number[]} */
const shrunk = (width, height, by, more = 0) =>
  [width, height].map((length) => Math.round(length / by) + more);

/** @type {Units} */
const cubes = (width, height, wrap) =>
  [width, height].map((length) => Math.round(length * (wrap ? 0.58 : 0.67)));

/** @type {Units} */
function rosettes(width, height, wrap) {
  if (wrap) return shrunk(width, height, ROOT6);
  const rim = (width + height) / (4 * width * height);
  const share = rim + Math.sqrt(1 / 6 + rim * rim);
  return [Math.ceil(width * share), Math.ceil(height * share)];
}

/**
 * @type {(sides: number, facing: number, distance?: number, bearing?: number,
 *   openings?: number[]) => Part}
 */
const part = (sides, facing, distance, bearing, openings) => ({
  sides,
  facing,
  distance,
  bearing,
  openings,
});

/** @type {Record<string, Grid>} */
export const GRIDS = {
  square: { parts: [part(4, 0)], pitch: [1, 1] },
  hexagonal: { parts: [part(6, 0)], pitch: [ROOT3, 1.5], staggered: true, twist: 1 },
  octagonal: {
    parts: [part(8, 0), { ...part(4, 45, 1 + 1 / ROOT2, -45, [2, 8, 32, 128]), needs: 4 }],
    pitch: [1 + ROOT2, 1 + ROOT2],
    byPart: true,
  },
  etrat: {
    parts: [
      part(3, 30, 0.5 + ROOT3 / 6, 90, [1, 4, 8]),
      part(4, 0),
      part(3, -30, 0.5 + ROOT3 / 6, -90),
    ],
    pitch: [1, 1 + ROOT3 / 2],
    units: (width, height) => [width, Math.floor(height / 2) + 1],
    staggered: true,
    twist: 1,
    halfRow: [1, 2],
  },
  cube: {
    parts: [part(4, 90, 0.5, -30), part(4, 210, 0.5, 90), part(4, 330, 0.5, 210)],
    pitch: [ROOT3, 1.5],
    units: cubes,
    staggered: true,
    twist: 1,
    rhombic: true,
  },
  trihexagonal: {
    parts: [
      part(6, 30),
      { ...part(3, -30, 2 / ROOT3, 30, [32, 2, 8]), lags: true },
      { ...part(3, 30, 2 / ROOT3, -30, [1, 4, 16]), lags: true },
    ],
    pitch: [2, ROOT3],
    units: (width, height) => shrunk(width, height, ROOT3),
    staggered: true,
    twist: 0,
  },
  snubsquare: {
    parts: [
      part(4, 15, 1 / ROOT2, 150),
      part(3, -45, 1 / ROOT3, 75),
      part(3, 15, 1 / ROOT3, 15, [1, 4, 8]),
      part(4, -15, 1 / ROOT2, -60),
      part(3, -15, 1 / ROOT3, -135),
      part(3, 45, 2 / ROOT3, -135, [1, 4, 8]),
    ],
    pitch: Array(2).fill(2 * Math.cos(Math.PI / 12)),
    units: (width, height) => shrunk(width, height, ROOT6),
  },
  rhombitrihexagonal: {
    parts: [
      { ...part(6, 0), openings: [1, 2, 8, 16, 32, 128], needs: 6 },
      part(4, 0, (1 + ROOT3) / 2, 0, [1, 4, 16, 64]),
      part(3, 30, 1 + 1 / ROOT3, 30, [2, 8, 64]),
      part(4, 60, (1 + ROOT3) / 2, 60, [2, 8, 32, 128]),
      part(3, 90, 1 + 1 / ROOT3, 90, [4, 32, 128]),
      part(4, 30, (1 + ROOT3) / 2, 120, [2, 8, 32, 128]),
    ],
    pitch: [1 + ROOT3, (3 + ROOT3) / 2],
    units: rosettes,
    staggered: true,
  },
  triangular: {
    parts: [part(3, 30, ROOT3 / 6, -30, [1, 4, 8]), part(3, -30, ROOT3 / 6, 150)],
    pitch: [1, ROOT3 / 2],
    units: (width, height, wrap) => shrunk(width, height, ROOT2, wrap ? 0 : 1),
    staggered: true,
  },
};
