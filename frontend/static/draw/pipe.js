/** A steel pipe with a glass channel and brass collars, lit from the top left. */

import { CENTRE, openings, routes } from "./geometry.js";
import { blend, box, disc, stroke } from "./shapes.js";

/**
 * @import { Point, Spot } from "./drawing.js"
 * @import { Form } from "./form.js"
 * @import { Painter, Pen } from "./painter.js"
 * @import { Liquid, Palette } from "./palette.js"
 */

/** How much wider than its pipe the flask on a dead end is. */
const FLASK = 0.105;

/**
 * A pipe that is dry or full.
 * @param {Painter} painter
 * @param {Spot} spot
 * @param {number} tile as shown
 * @param {Liquid | null} liquid
 */
export function drawPipe(painter, spot, tile, liquid = null, steps = 0) {
  painter.stamp(
    spot,
    `pipe${tile}${liquid?.body}`,
    (pen, palette, form) => paintPipe(pen, palette, form, tile, liquid),
    steps,
  );
}

/**
 * A pipe as a flat line, which stays clear when it is small.
 * @type {typeof drawPipe}
 */
export function drawPlainPipe(painter, spot, tile, liquid = null, steps = 0) {
  painter.stamp(
    spot,
    `plain${tile}${liquid?.body}`,
    (pen, palette, form) => {
      const [lines, flask] = [routes(form, tile), 1.2 * flaskOf(tile)];
      layer(pen, lines, flask, 0.32, liquid?.edge ?? palette.plain);
      if (liquid) layer(pen, lines, flask, 0.23, liquid.body);
    },
    steps,
  );
}

/**
 * A pipe that liquid is creeping through.
 * @param {Painter} painter
 * @param {Spot} spot
 * @param {number} tile as shown
 * @param {Liquid} liquid
 * @param {number} from the side where it came in, or the centre
 * @param {number} part
 */
export function drawFillingPipe(painter, spot, tile, liquid, from, part) {
  drawPipe(painter, spot, tile, part < 1 ? null : liquid);
  if (part >= 1) return;
  painter.at(spot, (pen, _palette, form) => {
    const inFlask = from === CENTRE ? 1 : Math.max(0, 2 * part - 1);
    paintLiquid(pen, routes(form, tile, from, part), flaskOf(tile) * inFlask, liquid);
  });
  painter.stamp(spot, `trim${tile}`, (pen, palette, form) => paintTrim(pen, palette, form, tile));
}

/** @type {(pen: Pen, palette: Palette, form: Form, tile: number, liquid: Liquid | null) => void} */
function paintPipe(pen, palette, form, tile, liquid) {
  const [lines, flask] = [routes(form, tile), flaskOf(tile)];
  layer(pen, lines, flask, 0.42, palette.shadow, 0.05);
  layer(pen, lines, flask, 0.44, palette.outline);
  layer(pen, lines, flask, 0.4, palette.steelShade);
  layer(pen, lines, flask, 0.35, palette.steel, -0.017);
  layer(pen, lines, flask, 0.26, palette.steelShine, -0.036);
  layer(pen, lines, flask, 0.25, palette.glass);
  layer(pen, lines, flask, 0.21, palette.dry);
  if (liquid) paintLiquid(pen, lines, flask, liquid);
  paintTrim(pen, palette, form, tile);
}

/** @type {(tile: number) => number} */
const flaskOf = (tile) => (openings(tile).length === 1 ? FLASK : 0);

/**
 * A straight line is much quicker to stroke from its two ends.
 * @param {Point[]} line
 */
function withFewestPoints(line) {
  const [[ax, ay], [bx, by], last] = [line[0], line[line.length >> 1], line[line.length - 1]];
  const isStraight = Math.abs((bx - ax) * (last[1] - ay) - (by - ay) * (last[0] - ax)) < 1e-9;
  return isStraight ? [line[0], last] : line;
}

/**
 * One coat along the whole pipe. Narrower coats, moved towards the light, make it look round.
 * @type {(pen: Pen, lines: Point[][], flask: number, width: number, colour: string, offset?: number) => void}
 */
function layer(pen, lines, flask, width, colour, offset = 0) {
  pen.translate(offset, offset);
  stroke(pen, lines.map(withFewestPoints), width, colour);
  if (flask) disc(pen, 0, 0, width / 2 + flask, colour);
  pen.translate(-offset, -offset);
}

/** @type {(pen: Pen, lines: Point[][], flask: number, liquid: Liquid) => void} */
function paintLiquid(pen, lines, flask, liquid) {
  layer(pen, lines, flask, 0.24, liquid.edge);
  layer(pen, lines, flask, 0.19, liquid.body, 0.008);
  layer(pen, lines, flask * 0.9, 0.08, liquid.core, 0.03);
}

/**
 * What lies over the liquid: the shine on the glass, and a collar at each opening.
 * @type {(pen: Pen, palette: Palette, form: Form, tile: number) => void}
 */
function paintTrim(pen, palette, form, tile) {
  const shine = "#ffffffa6";
  if (flaskOf(tile)) {
    const curve = [3.3, 3.55, 3.8, 4.05, 4.3].map((at) => [
      Math.cos(at) * 0.16,
      Math.sin(at) * 0.16,
    ]);
    stroke(pen, [curve], 0.045, shine);
  } else {
    const streaks = routes(form, tile).map((line) => line.slice(5, 15));
    layer(pen, streaks, 0, 0.032, shine, -0.052);
  }
  for (const [face, middle] of form.middles.entries()) {
    if (tile & (1 << face)) paintCollar(pen, palette, middle, form.normals[face]);
  }
}

/** @type {(pen: Pen, palette: Palette, middle: Point, normal: Point) => void} */
function paintCollar(pen, { outline, brassShade, brass, brassShine }, middle, [x, y]) {
  pen.save();
  // Half of them are mirrored, so that the light stays on the top or the left.
  const mirror = x - y > 0.01 ? 1 : -1;
  pen.transform(x, y, -y * mirror, x * mirror, middle[0] - x / 2, middle[1] - y / 2);
  box(pen, 0.395, -0.275, 0.11, 0.55, 0.03, outline);
  const metal = blend(pen, [0, -0.26, 0, 0.26], [brass, brassShine, brass, brass, brassShade]);
  box(pen, 0.412, -0.257, 0.08, 0.514, 0.018, metal);
  for (const bolt of [-0.19, 0.19]) disc(pen, 0.452, bolt, 0.017, brassShade);
  pen.restore();
}
