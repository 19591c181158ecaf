/** A steel pipe with a glass channel and brass collars, lit from the top left. */

import { CENTRE, openings, routes, STEP } from "./geometry.js";
import { blend, box, disc, stroke } from "./shapes.js";

/**
 * @import { Spot } from "../board/layout.js"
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
export function drawPipe(painter, spot, tile, liquid = null, quarters = 0) {
  painter.stamp(
    spot,
    `pipe${tile}${liquid?.body}`,
    (pen, palette) => paintPipe(pen, palette, tile, liquid),
    quarters,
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
  painter.at(spot, (pen) => {
    const inFlask = from === CENTRE ? 1 : Math.max(0, 2 * part - 1);
    paintLiquid(pen, routes(tile, from, part), flaskOf(tile) * inFlask, liquid);
  });
  painter.stamp(spot, `trim${tile}`, (pen, palette) => paintTrim(pen, palette, tile));
}

/** @type {(pen: Pen, palette: Palette, tile: number, liquid: Liquid | null) => void} */
function paintPipe(pen, palette, tile, liquid) {
  const [lines, flask] = [routes(tile), flaskOf(tile)];
  layer(pen, lines, flask, 0.42, palette.shadow, 0.05);
  layer(pen, lines, flask, 0.44, palette.outline);
  layer(pen, lines, flask, 0.4, palette.steelShade);
  layer(pen, lines, flask, 0.35, palette.steel, -0.017);
  layer(pen, lines, flask, 0.26, palette.steelShine, -0.036);
  layer(pen, lines, flask, 0.25, palette.glass);
  layer(pen, lines, flask, 0.21, palette.dry);
  if (liquid) paintLiquid(pen, lines, flask, liquid);
  paintTrim(pen, palette, tile);
}

/** @type {(tile: number) => number} */
const flaskOf = (tile) => (openings(tile).length === 1 ? FLASK : 0);

/**
 * One coat along the whole pipe. Narrower coats, moved towards the light, make it look round.
 * @type {(pen: Pen, lines: Spot[][], flask: number, width: number, colour: string, offset?: number) => void}
 */
function layer(pen, lines, flask, width, colour, offset = 0) {
  pen.translate(offset, offset);
  stroke(pen, lines, width, colour);
  if (flask) disc(pen, 0, 0, width / 2 + flask, colour);
  pen.translate(-offset, -offset);
}

/** @type {(pen: Pen, lines: Spot[][], flask: number, liquid: Liquid) => void} */
function paintLiquid(pen, lines, flask, liquid) {
  layer(pen, lines, flask, 0.24, liquid.edge);
  layer(pen, lines, flask, 0.19, liquid.body, 0.008);
  layer(pen, lines, flask * 0.9, 0.08, liquid.core, 0.03);
}

/**
 * What lies over the liquid: the shine on the glass, and a collar at each opening.
 * @type {(pen: Pen, palette: Palette, tile: number) => void}
 */
function paintTrim(pen, palette, tile) {
  const shine = "#ffffffa6";
  if (flaskOf(tile)) {
    const curve = [3.3, 3.55, 3.8, 4.05, 4.3].map((at) => [
      Math.cos(at) * 0.16,
      Math.sin(at) * 0.16,
    ]);
    stroke(pen, [curve], 0.045, shine);
  } else {
    const streaks = routes(tile).map((line) => line.slice(5, 15));
    layer(pen, streaks, 0, 0.032, shine, -0.052);
  }
  for (const side of openings(tile)) paintCollar(pen, palette, STEP[side]);
}

/** @type {(pen: Pen, palette: Palette, step: Spot) => void} */
function paintCollar(pen, { outline, brassShade, brass, brassShine }, [x, y]) {
  pen.save();
  // Mirrored rather than turned, so that the light stays on the top or the left.
  if (x) pen.scale(x, 1);
  else pen.transform(0, y, 1, 0, 0, 0);
  box(pen, 0.395, -0.275, 0.11, 0.55, 0.03, outline);
  const metal = blend(pen, [0, -0.26, 0, 0.26], [brass, brassShine, brass, brass, brassShade]);
  box(pen, 0.412, -0.257, 0.08, 0.514, 0.018, metal);
  for (const bolt of [-0.19, 0.19]) disc(pen, 0.452, bolt, 0.017, brassShade);
  pen.restore();
}
