/** What the pipes lie on: floor tiles inside a wall, or with open edges. */

import { blend, box } from "./shapes.js";

/**
 * @import { Spot } from "../board/layout.js"
 * @import { Painter } from "./painter.js"
 */

/** The room that a wall takes around a board, in cells. */
export const WALL = 0.14;

/** @param {Painter} painter */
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
 * @param {Painter} painter
 * @param {Spot} spot
 * @param {boolean} fixed whether the tile on it no longer turns
 */
export function drawFloor(painter, spot, fixed = false) {
  painter.stamp(spot, `floor${fixed}`, (pen, palette) => {
    box(pen, -0.5, -0.5, 1, 1, 0, palette.grout);
    const face = blend(pen, [-0.5, -0.5, 0.5, 0.5], [palette.floor, palette.floorShade]);
    box(pen, -0.482, -0.482, 0.964, 0.964, 0.07, fixed ? palette.fixed : face);
  });
}
