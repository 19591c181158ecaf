/**
 * @import { Spot } from "../board/layout.js"
 * @import { Painter } from "./painter.js"
 */

/**
 * Points a tile out.
 * @type {(painter: Painter, spot: Spot) => void}
 */
export function drawDashedEdge(painter, spot) {
  painter.stamp(spot, "dashed", (pen, palette) => {
    pen.roundRect(-0.46, -0.46, 0.92, 0.92, 0.08);
    pen.lineWidth = 0.075;
    pen.strokeStyle = palette.page;
    pen.stroke();
    pen.setLineDash([0.13, 0.091]);
    pen.strokeStyle = palette.ink;
    pen.stroke();
  });
}
