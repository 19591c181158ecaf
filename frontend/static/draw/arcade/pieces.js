/** What tells Arcade's pieces apart. Each has a shape of its own, and moves while brew is in it. */

import { PIECES } from "../../rules/pieces.js";
import { CROSS } from "../../rules/tile.js";
import { along, angleOf, openings } from "../geometry.js";
import { BREW } from "../palette.js";
import { drawPiece } from "../rush-props.js";
import { blend, box, disc, stroke } from "../shapes.js";

/**
 * @import { Spot } from "../drawing.js"
 * @import { Painter, Pen } from "../painter.js"
 * @import { Palette } from "../palette.js"
 *
 * @typedef {object} Pose
 * @property {number} from an opening as shown: the inlet, if there is one
 * @property {number} to
 * @property {number} part how far the brew has got through it
 * @property {number} turn how far it is through its motion, from 0 to 1
 * @typedef {(pen: Pen, palette: Palette, pose: Pose) => void} Fitting
 * @typedef {(tile: number) => number} Shown
 */

const DARK = "#12202b";

/**
 * Traces a shape whose corners lie by turns on two circles.
 * @type {(pen: Pen, points: number, outer: number, inner: number, fill: string) => void}
 */
function star(pen, points, outer, inner, fill) {
  const corners = Array.from({ length: 2 * points + 1 }, (_, index) => {
    const [angle, radius] = [(Math.PI * index) / points, index % 2 ? inner : outer];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  stroke(pen, [corners], 0.07, DARK);
  pen.fillStyle = fill;
  pen.fill();
}

const ARROWHEAD = [
  [-0.09, -0.17],
  [0.12, 0],
  [-0.09, 0.17],
  [-0.09, -0.17],
];

/** @type {Record<string, Fitting>} */
const FITTINGS = {
  "one-way"(pen, _palette, { from, to, turn }) {
    for (const start of [0.3, 0.68]) {
      const at = start + 0.1 * Math.sin(2 * Math.PI * turn);
      const [[x, y], [nextX, nextY]] = [along(from, to, at), along(from, to, at + 0.01)];
      pen.save();
      pen.translate(x, y);
      pen.rotate(Math.atan2(nextY - y, nextX - x));
      stroke(pen, [ARROWHEAD], 0.07, DARK);
      pen.fillStyle = "#fff";
      pen.fill();
      pen.restore();
    }
  },

  reservoir(pen, { outline, steel, steelShine, steelShade, dry }, { part, turn }) {
    box(pen, -0.37, -0.43, 0.74, 0.86, 0.2, outline);
    const metal = blend(pen, [-0.35, 0, 0.35, 0], [steelShine, steel, steelShade]);
    box(pen, -0.345, -0.405, 0.69, 0.81, 0.18, metal);
    box(pen, -0.26, -0.32, 0.52, 0.64, 0.12, dry);
    pen.clip();
    const surface = 0.32 - 0.64 * part;
    pen.save();
    pen.rotate(0.08 * Math.sin(2 * Math.PI * turn));
    if (part) box(pen, -0.4, surface, 0.8, 0.8, 0, BREW.body);
    pen.restore();
    for (const y of [-0.17, 0, 0.17]) box(pen, -0.26, y - 0.018, 0.2, 0.036, 0, outline);
  },

  pump(pen, _palette, { part, turn }) {
    pen.rotate(Math.PI * turn);
    star(pen, 10, 0.42, 0.32, "#e2572b");
    disc(pen, 0, 0, 0.26, DARK);
    disc(pen, 0, 0, 0.23, part ? BREW.body : "#46576a");
    for (let blade = 0; blade < 4; blade++) {
      pen.rotate(Math.PI / 2);
      box(pen, 0, -0.07, 0.21, 0.08, 0.04, "#fff");
    }
  },

  bonus(pen, _palette, { from, to, part, turn }) {
    const [x, y] = along(from, to, 0.5);
    const size = part === 1 ? 0.6 : 1 + 0.15 * Math.sin(Math.PI * part);
    pen.translate(x, y);
    pen.rotate(0.4 * Math.PI * turn);
    star(pen, 5, 0.27 * size, 0.125 * size, part === 1 ? BREW.core : "#ffc933");
  },

  end(pen, { brass }, { from, part }) {
    // It stands back from its opening, so that the pipe there shows which side that is.
    pen.translate(-0.12 * Math.cos(angleOf(from)), -0.12 * Math.sin(angleOf(from)));
    pen.scale(0.88, 0.88);
    box(pen, -0.37, -0.37, 0.74, 0.74, 0.08, DARK);
    box(pen, -0.345, -0.345, 0.69, 0.69, 0.06, brass);
    for (let square = 0; square < 16; square++) {
      const [x, y] = [square % 4, square >> 2];
      const light = square < 16 * part ? BREW.core : "#fff";
      box(pen, 0.14 * x - 0.28, 0.14 * y - 0.28, 0.14, 0.14, 0, (x + y) % 2 ? DARK : light);
    }
  },
};

/**
 * Draws over a piece's pipe what makes it special, if anything does.
 * @param {Painter} painter
 * @param {Spot} spot
 * @param {number} piece
 * @param {Shown} shown
 */
export function drawFitting(painter, spot, piece, shown, part = 0, turn = 0) {
  const { kind, tile } = PIECES[piece];
  const fitting = FITTINGS[kind];
  if (!fitting) return;
  const from = shown((piece >> 4) & CROSS || openings(tile)[0]);
  /** @type {import("../painter.js").Paint} */
  const paint = (pen, palette) =>
    fitting(pen, palette, { from, to: shown(tile) ^ from, part, turn });
  if (turn || part % 1) painter.at(spot, paint);
  else painter.stamp(spot, `${kind}${shown(tile)},${from},${part}`, paint);
}

/** @type {(painter: Painter, spot: Spot, piece: number, shown: Shown) => void} */
export function drawDryPiece(painter, spot, piece, shown) {
  drawPiece(painter, spot, shown(PIECES[piece].tile));
  drawFitting(painter, spot, piece, shown);
}
