/** Marks that single tiles out. Each has a shape of its own as well as a colour. */

import { routes } from "./geometry.js";
import { box, disc, stroke } from "./shapes.js";

/** @typedef {(painter: import("./painter.js").Painter, cell: number, tile: number) => void} Cue */

/**
 * A tile that a reason rests on.
 * @param {import("./painter.js").Painter} painter
 * @param {number} cell
 */
export function drawLit(painter, cell) {
  painter.stamp(painter.layout.spot(cell), "lit", (pen, palette) => {
    box(pen, -0.46, -0.46, 0.92, 0.92, 0.1, "#ffc94d45");
    pen.lineWidth = 0.07;
    pen.strokeStyle = palette.gold;
    pen.stroke();
  });
}

/**
 * A tick in the corner of a lit tile that is known to lie rightly.
 * @param {import("./painter.js").Painter} painter
 * @param {number} cell
 */
export function drawSettled(painter, cell) {
  painter.stamp(painter.layout.spot(cell), "settled", (pen) => {
    const tick = [
      [-0.39, -0.31],
      [-0.33, -0.24],
      [-0.23, -0.38],
    ];
    disc(pen, -0.31, -0.31, 0.16, "#ffc94d");
    stroke(pen, [tick], 0.05, "#000");
  });
}

/** Beads along a closed loop. @type {Cue} */
export function drawLoop(painter, cell, tile) {
  painter.stamp(painter.layout.spot(cell), `loop${tile}`, (pen, palette) => {
    pen.setLineDash([0, 0.2]);
    pen.lineDashOffset = 0.1;
    stroke(pen, routes(tile), 0.13, "#fff");
    stroke(pen, routes(tile), 0.085, palette.danger);
  });
}

/** Hatching over a group that is cut off. @type {Cue} */
export function drawCutOff(painter, cell) {
  painter.stamp(painter.layout.spot(cell), "cut-off", (pen, palette) => {
    const lines = [-0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75].map((at) => [
      [at - 1, 1],
      [at + 1, -1],
    ]);
    pen.globalAlpha = 0.5;
    stroke(pen, lines, 0.035, palette.danger);
  });
}
