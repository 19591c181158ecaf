import { traceOutline } from "./form.js";

/**
 * @import { Spot } from "./drawing.js"
 * @import { Painter } from "./painter.js"
 */

/**
 * Points a tile out.
 * @type {(painter: Painter, spot: Spot) => void}
 */
export function drawDashedEdge(painter, spot) {
  painter.stamp(spot, "dashed", (pen, palette, form) => {
    const width = 0.075 / form.gauge;
    traceOutline(pen, form, width / 2, 0.08);
    pen.lineWidth = width;
    pen.strokeStyle = palette.page;
    pen.stroke();
    pen.setLineDash([0.13, 0.091].map((length) => length / form.gauge));
    pen.strokeStyle = palette.ink;
    pen.stroke();
  });
}
