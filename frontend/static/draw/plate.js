/** What the pipes lie on: floor tiles inside a wall, or with open edges. */

import { sideLines, traceOutline } from "./form.js";
import { blend, stroke } from "./shapes.js";

/**
 * @import { Spot } from "./drawing.js"
 * @import { Painter } from "./painter.js"
 */

/** The room that a wall takes around a board, in cells. */
export const WALL = 0.14;
/** How much of the tiles across a wrapping edge shows, in cells. */
export const GLIMPSE = 0.42;

/**
 * The wall around a whole rectangle of squares.
 * @param {Painter} painter
 */
export function drawWall(painter) {
  const { columns, rows } = painter.layout;
  painter.onBoard((pen, palette) => {
    pen.beginPath();
    pen.roundRect(-WALL, -WALL, columns + 2 * WALL, rows + 2 * WALL, 1.6 * WALL);
    pen.rect(0, 0, columns, rows);
    pen.fillStyle = palette.wall;
    pen.fill("evenodd");
  });
}

/**
 * Walls along some sides of a tile, half on it and half beside it.
 * @type {(painter: Painter, spot: Spot, sides: number, width: number) => void}
 */
export function drawWalls(painter, spot, sides, width) {
  painter.stampEdges(spot, `walls${sides},${width}`, (pen, palette, form) =>
    stroke(pen, sideLines(form, sides), width / form.gauge, palette.wall),
  );
}

/**
 * @param {Painter} painter
 * @param {Spot} spot
 * @param {boolean} fixed whether the tile on it no longer turns
 */
export function drawFloor(painter, spot, fixed = false) {
  painter.stamp(spot, `floor${fixed}`, (pen, palette, form) => {
    const [x, y] = form.extent;
    pen.fillStyle = palette.grout;
    pen.fillRect(-2 * x, -2 * y, 4 * x, 4 * y);
    // Off squares the joints lie across the pixels, and would look uneven if they were as thin.
    traceOutline(
      pen,
      form,
      form.key ? (0.02 + 0.5 / painter.layout.size) / form.gauge : 0.018,
      0.07,
    );
    const face = blend(pen, [-x, -y, x, y], [palette.floor, palette.floorShade]);
    pen.fillStyle = fixed ? palette.fixed : face;
    pen.fill();
    if (fixed) return;
    pen.globalAlpha = form.shade;
    pen.fillStyle = palette.floorTint;
    pen.fill();
  });
}

/**
 * Fades all that has been drawn, which is the glimpse of the far side, and trims it.
 * @param {Painter} painter
 */
export function fadeGlimpses(painter) {
  const { columns, rows } = painter.layout;
  painter.onBoard((pen) => {
    pen.globalCompositeOperation = "destination-out";
    pen.beginPath();
    pen.rect(-3, -3, columns + 6, rows + 6);
    pen.fillStyle = "rgb(0 0 0 / 0.58)";
    pen.fill();
    pen.roundRect(-GLIMPSE, -GLIMPSE, columns + 2 * GLIMPSE, rows + 2 * GLIMPSE, GLIMPSE);
    pen.fillStyle = "#000";
    pen.fill("evenodd");
  });
}

/**
 * Dashes on some sides of a tile, where a board that did not wrap would have its wall.
 * @type {(painter: Painter, spot: Spot, sides: number) => void}
 */
export function drawOpenEdges(painter, spot, sides) {
  painter.stampEdges(spot, `open-edges${sides}`, (pen, palette, form) => {
    const [[ax, ay], [bx, by]] = form.corners;
    const side = Math.hypot(bx - ax, by - ay);
    const period = side / Math.round(4 * side * form.gauge);
    const width = (form.key ? 0.05 : 0.035) / form.gauge;
    pen.setLineDash([0.56 * period - width, 0.44 * period + width]);
    pen.lineDashOffset = 0.28 * period - width / 2;
    stroke(pen, sideLines(form, sides), width, palette.wall);
  });
}
