/** Marks that single tiles out. Each has a shape of its own as well as a colour. */

import { placeBadge, traceOutline } from "./form.js";
import { routes } from "./geometry.js";
import { disc, stroke } from "./shapes.js";

/** @typedef {(painter: import("./painter.js").Painter, cell: number, tile: number) => void} Cue */

/**
 * A tile that a reason rests on.
 * @param {import("./painter.js").Painter} painter
 * @param {number} cell
 */
export function drawLit(painter, cell) {
  painter.stamp(painter.layout.spot(cell), "lit", (pen, palette, form) => {
    traceOutline(pen, form, 0.04, 0.1);
    pen.fillStyle = "#ffc94d45";
    pen.fill();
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
  painter.stamp(painter.layout.spot(cell), "settled", (pen, _palette, form) => {
    const tick = [
      [-0.08, 0],
      [-0.02, 0.07],
      [0.08, -0.07],
    ];
    placeBadge(pen, form, 0.19);
    disc(pen, 0, 0, 0.16, "#ffc94d");
    stroke(pen, [tick], 0.05, "#000");
  });
}

/** Beads along a closed loop. @type {Cue} */
export function drawLoop(painter, cell, tile) {
  painter.stamp(painter.layout.spot(cell), `loop${tile}`, (pen, palette, form) => {
    pen.setLineDash([0, 0.2]);
    pen.lineDashOffset = 0.1;
    stroke(pen, routes(form, tile), 0.13, "#fff");
    stroke(pen, routes(form, tile), 0.085, palette.danger);
  });
}

/** Hatching over a group that is cut off. @type {Cue} */
export function drawCutOff(painter, cell) {
  painter.stamp(painter.layout.spot(cell), "cut-off", (pen, palette) => {
    const lines = Array.from({ length: 25 }, (_, index) => [
      [index / 4 - 5, 2],
      [index / 4 - 1, -2],
    ]);
    pen.globalAlpha = 0.5;
    stroke(pen, lines, 0.035, palette.danger);
  });
}
