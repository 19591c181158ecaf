/** The outline of a kind of tile. */

/**
 * @import { Point } from "./drawing.js"
 *
 * @typedef {object} Form Its lengths are from the tile's centre and in gauges, so that one set of
 *   measures draws a pipe on any grid. Its lists go by face.
 * @property {string} key
 * @property {number} gauge in cells: how thick this grid's pipes are, against those of squares
 * @property {Point[]} corners a side runs anticlockwise from its corner to the next
 * @property {Point[]} middles of the sides, where pipes meet
 * @property {Point[]} normals straight out of the sides, and 1 long
 * @property {string[]} names the points of the compass that the sides face
 * @property {number} radius of the circle that touches every side
 * @property {Point} extent half of its width and of its height
 * @property {number[]} frame a transform onto it from a regular polygon
 * @property {number} shade from 0 to 1: how much darker its floor is, to set it off from other kinds
 */

/** @type {Form} */
export const SQUARE_FORM = {
  key: "",
  gauge: 1,
  corners: [
    [0.5, 0.5],
    [0.5, -0.5],
    [-0.5, -0.5],
    [-0.5, 0.5],
  ],
  middles: [
    [0.5, 0],
    [0, -0.5],
    [-0.5, 0],
    [0, 0.5],
  ],
  normals: [
    [1, 0],
    [0, -1],
    [-1, 0],
    [0, 1],
  ],
  names: ["e", "n", "w", "s"],
  radius: 0.5,
  extent: [0.5, 0.5],
  frame: [1, 0, 0, 1],
  shade: 0,
};

/** @type {(form: Form, inset: number) => Point[]} */
const cornersWithin = ({ corners, radius }, inset) =>
  corners.map(([x, y]) => [x * (1 - inset / radius), y * (1 - inset / radius)]);

/**
 * Begins a path around a tile, some way inside its sides.
 * @type {(pen: CanvasRenderingContext2D, form: Form, inset: number, rounding?: number) => void}
 */
export function traceOutline(pen, form, inset, rounding = 0) {
  const corners = cornersWithin(form, inset);
  const [first, last] = [corners[0], corners[corners.length - 1]];
  pen.beginPath();
  pen.moveTo((first[0] + last[0]) / 2, (first[1] + last[1]) / 2);
  for (const [index, corner] of corners.entries()) {
    pen.arcTo(...corner, ...(corners[index + 1] ?? first), rounding);
  }
  pen.closePath();
}

/**
 * How much to enlarge a badge, which must not shrink as much as thin pipes do.
 * @param {Form} form
 */
export const badgeScale = ({ gauge }) => 1 / Math.sqrt(gauge);

/**
 * Moves the pen to the corner that is nearest to the top left, to draw a badge there.
 * @type {(pen: CanvasRenderingContext2D, form: Form, inset: number) => void}
 */
export function placeBadge(pen, form, inset) {
  const scale = badgeScale(form);
  const corners = cornersWithin(form, inset * scale);
  const [x, y] = corners.reduce((a, b) => (b[0] + 1.1 * b[1] < a[0] + 1.1 * a[1] ? b : a));
  pen.transform(scale, 0, 0, scale, x, y);
}

/**
 * Some sides of a tile, each as a line.
 * @type {(form: Form, sides: number) => Point[][]}
 */
export const sideLines = ({ corners }, sides) =>
  corners
    .map((corner, face) => [corner, corners[face + 1] ?? corners[0]])
    .filter((_, face) => sides & (1 << face));
