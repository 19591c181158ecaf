/** What sits on a tile of a turning board: a lock, or the pump. */

import { placeBadge } from "./form.js";
import { blend, box, disc, stroke } from "./shapes.js";

/**
 * @import { Spot } from "./drawing.js"
 * @import { Painter } from "./painter.js"
 * @import { Liquid } from "./palette.js"
 */

const SHACKLE = [
  [-0.045, 0],
  [-0.045, -0.08],
  [0, -0.105],
  [0.045, -0.08],
  [0.045, 0],
];
const SPOKES = [-0.15, 0.15].map((y) => [
  [-0.15, y],
  [0.15, -y],
]);

/** @type {(painter: Painter, spot: Spot) => void} */
export function drawLock(painter, spot) {
  painter.stamp(spot, "lock", (pen, palette, form) => {
    placeBadge(pen, form, 0.145);
    // With more than four sides, the collars leave no corner free.
    if (form.corners.length > 4) disc(pen, 0, 0, 0.145, palette.fixed);
    pen.translate(0, 0.02);
    stroke(pen, [SHACKLE], 0.035, palette.ink);
    box(pen, -0.085, -0.035, 0.17, 0.125, 0.025, palette.ink);
  });
}

/**
 * A brass handwheel. It is smaller than a flask, so that the tile's openings stay readable.
 * @type {(painter: Painter, spot: Spot, liquid: Liquid | null, steps: number) => void}
 */
export function drawPump(painter, spot, liquid, steps) {
  painter.stamp(
    spot,
    `pump${liquid?.body}`,
    (pen, { shadow, outline, brassShine, brass, brassShade, dry }, { radius }) => {
      const scale = Math.max(1, Math.min(1.6, 1.6 * radius));
      pen.scale(scale, scale);
      const rim = blend(pen, [-0.25, -0.25, 0.25, 0.25], [brassShine, brass, brassShade]);
      const well = liquid ? blend(pen, [0, -0.2, 0, 0.2], [liquid.edge, liquid.core]) : dry;
      disc(pen, 0.03, 0.04, 0.33, shadow);
      disc(pen, 0, 0, 0.33, outline);
      disc(pen, 0, 0, 0.31, rim);
      disc(pen, 0, 0, 0.225, outline);
      disc(pen, 0, 0, 0.205, well);
      stroke(pen, SPOKES, 0.085, outline);
      stroke(pen, SPOKES, 0.05, brassShine);
      disc(pen, 0, 0, 0.08, outline);
      disc(pen, 0, 0, 0.06, brass);
    },
    steps,
  );
}
