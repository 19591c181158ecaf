/** Liquid where it should not be, and the sign that warns of it. */

import { easeOut } from "./geometry.js";
import { disc, stroke } from "./shapes.js";

/**
 * @import { Spot } from "./drawing.js"
 * @import { Painter } from "./painter.js"
 * @import { Liquid } from "./palette.js"
 */

export const SPILL_TIME = 700;

/** A puddle's blobs and stray drops: x, y and radius. */
const BLOBS = [
  [0, 0, 0.26],
  [0.19, 0.13, 0.17],
  [-0.17, 0.16, 0.15],
  [0.1, -0.2, 0.14],
  [-0.2, -0.12, 0.12],
  [0.42, -0.14, 0.055],
  [-0.4, 0.3, 0.045],
  [0.06, 0.43, 0.05],
  [-0.2, -0.4, 0.04],
];

/** @type {(painter: Painter, spot: Spot, liquid: Liquid, part: number) => void} */
export function drawPuddle(painter, spot, liquid, part) {
  painter.at(
    spot,
    (pen) => {
      const spread = 0.3 + 0.8 * easeOut(part);
      pen.scale(spread, spread);
      for (const [x, y, radius] of BLOBS) disc(pen, x, y, radius + 0.022, liquid.edge);
      for (const [x, y, radius] of BLOBS) disc(pen, x, y, radius, liquid.body);
      disc(pen, 0.05, 0.06, 0.15, liquid.core);
      stroke(
        pen,
        [
          [
            [-0.17, -0.03],
            [-0.13, -0.11],
            [-0.05, -0.16],
          ],
        ],
        0.04,
        "#ffffffc0",
      );
    },
    0.6,
  );
}

/** @type {(painter: Painter, spot: Spot, scale?: number) => void} */
export function drawWarning(painter, spot, scale = 1) {
  painter.at(
    spot,
    (pen, palette) => {
      pen.scale(scale, scale);
      const triangle = [
        [
          [0, -0.17],
          [0.17, 0.13],
          [-0.17, 0.13],
          [0, -0.17],
        ],
      ];
      stroke(pen, triangle, 0.13, "#fff");
      stroke(pen, triangle, 0.07, palette.danger);
      pen.fillStyle = palette.danger;
      pen.fill();
      stroke(
        pen,
        [
          [
            [0, -0.08],
            [0, 0.02],
          ],
        ],
        0.05,
        "#fff",
      );
      disc(pen, 0, 0.095, 0.028, "#fff");
    },
    0.3 * scale,
  );
}
