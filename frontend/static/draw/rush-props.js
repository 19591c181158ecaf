/** The things on a Pipe Rush table that are not plain pipes. */

import { DOWN, LEFT, RIGHT, UP } from "../rules/tile.js";
import { angleOf, toward } from "./geometry.js";
import { BREW } from "./palette.js";
import { drawPipe } from "./pipe.js";
import { blend, box, disc, stroke } from "./shapes.js";

/**
 * @import { Spot } from "./drawing.js"
 * @import { Painter } from "./painter.js"
 */

const CROSS = 15;

/**
 * A piece, one channel at a time. A cross is two straights, one bridging the other.
 * @param {Painter} painter
 * @param {Spot} spot
 * @param {number} piece as shown
 * @param {(channel: number) => void} drawChannel
 */
export function drawPiece(
  painter,
  spot,
  piece,
  drawChannel = (channel) => drawPipe(painter, spot, channel),
) {
  if (piece !== CROSS) {
    drawChannel(piece);
    return;
  }
  drawChannel(UP | DOWN);
  painter.stamp(spot, "underpass", (pen) => {
    const shade = blend(pen, [0, -0.39, 0, 0.39], ["#0000", "#000c", "#000c", "#000c", "#0000"]);
    box(pen, -0.22, -0.39, 0.44, 0.78, 0, shade);
  });
  drawChannel(LEFT | RIGHT);
}

/** @type {(painter: Painter, spot: Spot) => void} */
export function drawCrate(painter, spot) {
  painter.stamp(spot, "crate", (pen, palette) => {
    box(pen, -0.36, -0.35, 0.8, 0.8, 0.06, palette.shadow);
    box(pen, -0.41, -0.41, 0.82, 0.82, 0.06, "#4d2f14");
    box(
      pen,
      -0.385,
      -0.385,
      0.77,
      0.77,
      0.04,
      blend(pen, [-0.4, -0.4, 0.4, 0.4], ["#e0ab6a", "#b47a3c"]),
    );
    box(pen, -0.27, -0.27, 0.54, 0.54, 0, "#8f5c2a");
    stroke(
      pen,
      [-0.135, 0, 0.135].map((y) => [
        [-0.26, y],
        [0.26, y],
      ]),
      0.016,
      "#5d3a18",
    );
    const brace = [
      [
        [-0.25, 0.25],
        [0.25, -0.25],
      ],
    ];
    stroke(pen, brace, 0.14, "#5d3a18");
    stroke(pen, brace, 0.105, "#cf9856");
    for (const x of [-0.325, 0.325])
      for (const y of [-0.325, 0.325]) disc(pen, x, y, 0.02, "#4d2f14");
  });
}

/**
 * The tank, with an arrow out of its spout. It fills as the countdown runs.
 * @type {(painter: Painter, spot: Spot, facing: number, level: number) => void}
 */
export function drawTank(painter, spot, facing, level) {
  drawPipe(painter, spot, facing, level < 1 ? null : BREW);
  painter.stamp(spot, "tank", (pen, { shadow, outline, brassShine, brass, brassShade }) => {
    disc(pen, 0.035, 0.045, 0.4, shadow);
    disc(pen, 0, 0, 0.4, outline);
    disc(pen, 0, 0, 0.38, blend(pen, [-0.3, -0.3, 0.3, 0.3], [brassShine, brass, brassShade]));
    disc(pen, 0, 0, 0.3, "#12202b");
  });
  painter.at(spot, (pen) => {
    const surface = Math.asin(1 - 2 * (0.2 + 0.8 * level));
    pen.beginPath();
    pen.arc(0, 0, 0.28, surface, Math.PI - surface);
    pen.fillStyle = blend(pen, [0, -0.3, 0, 0.3], [BREW.body, BREW.edge]);
    pen.fill();
    pen.rotate(angleOf(facing));
    const arrow = [
      [
        [-0.15, 0],
        [0.16, 0],
      ],
      [
        [0.03, -0.13],
        [0.17, 0],
        [0.03, 0.13],
      ],
    ];
    stroke(pen, arrow, 0.125, "#12202b");
    stroke(pen, arrow, 0.075, "#fff");
  });
}

/**
 * Chevrons on the floor in front of the tank, where the first piece goes.
 * @type {(painter: Painter, tank: Spot, facing: number) => void}
 */
export function drawChevrons(painter, tank, facing) {
  painter.at(toward(tank, facing, 1), (pen, palette) => {
    pen.rotate(angleOf(facing));
    const chevrons = [-0.3, -0.1].map((x) => [
      [x, -0.14],
      [x + 0.13, 0],
      [x, 0.14],
    ]);
    stroke(pen, chevrons, 0.06, palette.gold);
  });
}
