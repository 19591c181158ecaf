/** A player's marks on the edges between tiles: a bar for "pipe", a cross for "no pipe". */

import { DOWN, RIGHT } from "../rules/tile.js";
import { toward } from "./geometry.js";
import { disc, stroke } from "./shapes.js";

const PIPE = 1;
const CROSS = [
  [
    [-0.07, -0.07],
    [0.07, 0.07],
  ],
  [
    [-0.07, 0.07],
    [0.07, -0.07],
  ],
];

/** @type {(painter: import("./painter.js").Painter, game: import("../rules/pipes.js").Pipes) => void} */
export function drawNotes(painter, { notes, board }) {
  for (const side of [RIGHT, DOWN]) {
    if (!notes[side].some(Boolean)) continue;
    painter.eachSpot(
      (spot, cell) => {
        const note = notes[side][cell];
        if (!note) return;
        painter.stamp(toward(spot, side, 0.5), `note${note}${side}`, (pen, palette) => {
          const bar = [
            side === RIGHT
              ? [
                  [-0.09, 0],
                  [0.09, 0],
                ]
              : [
                  [0, -0.09],
                  [0, 0.09],
                ],
          ];
          disc(pen, 0, 0, 0.18, "#fff");
          disc(pen, 0, 0, 0.155, note === PIPE ? palette.good : palette.danger);
          stroke(pen, note === PIPE ? bar : CROSS, 0.055, "#fff");
        });
      },
      board.wrap ? 1 : 0,
    );
  }
}
