/** The floor and the wall of Arcade, which change after each bonus round. */

import { DOWN, LEFT, RIGHT, SIDES, UP } from "../../rules/tile.js";
import { angleOf } from "../geometry.js";
import { box, disc, stroke } from "../shapes.js";

/**
 * @import { Spot } from "../drawing.js"
 * @import { Painter, Pen } from "../painter.js"
 * @typedef {{name: string, tint: string, wall: string, motif: (pen: Pen, ink: string) => void}} Scenery
 */

export const STRETCH = 4;

/** @type {(pen: Pen, count: number, draw: () => void) => void} */
function around(pen, count, draw) {
  for (let step = 0; step < count; step++) {
    pen.rotate((2 * Math.PI) / count);
    draw();
  }
}

/** Their tints are faint, so that they lie well on the floor of either theme. @type {Scenery[]} */
const SCENERIES = [
  {
    name: "yard",
    tint: "#b9a06a",
    wall: "#8d5a44",
    motif(pen, ink) {
      box(pen, -0.38, -0.36, 0.42, 0.2, 0.05, ink);
      box(pen, -0.08, 0.14, 0.44, 0.22, 0.05, ink);
    },
  },
  {
    name: "cellar",
    tint: "#b5652b",
    wall: "#6f4a2a",
    motif(pen, ink) {
      for (const y of [-0.18, 0.16]) box(pen, -0.46, y, 0.92, 0.03, 0, ink);
      for (const y of [-0.32, 0, 0.32]) disc(pen, -0.36, y, 0.035, ink);
    },
  },
  {
    name: "greenhouse",
    tint: "#4fa83d",
    wall: "#3f7a4c",
    motif: (pen, ink) => around(pen, 3, () => box(pen, 0.03, -0.08, 0.3, 0.16, 0.08, ink)),
  },
  {
    name: "ice house",
    tint: "#4aa3f0",
    wall: "#4a83b4",
    motif: (pen, ink) => around(pen, 6, () => box(pen, 0.05, -0.02, 0.24, 0.04, 0.02, ink)),
  },
  {
    name: "foundry",
    tint: "#9a62c9",
    wall: "#6a5586",
    motif: (pen, ink) => around(pen, 4, () => box(pen, 0.12, 0.2, 0.24, 0.07, 0.035, ink)),
  },
];

/** @param {number} level */
export const stretchOf = (level) => Math.floor(Math.max(0, level - 1) / STRETCH) % SCENERIES.length;

/** @type {(pen: Pen, x: number, colour: string, size?: number) => void} */
export function chevron(pen, x, colour, size = 0.14) {
  const corners = [-1, 0, 1].map((step) => [x + (step ? 0 : size), step * size]);
  stroke(pen, [corners], 0.45 * size, colour);
}

/**
 * @param {Painter} painter
 * @param {Spot} spot
 * @param {number} level
 * @param {"plain" | "motif" | "fixed" | "drop"} look
 */
export function drawGround(painter, spot, level, look) {
  const { name, tint, motif } = SCENERIES[stretchOf(level)];
  painter.stamp(spot, name + look, (pen, { outline, grout, floor, fixed }) => {
    box(pen, -1, -1, 2, 2, 0, grout);
    box(pen, -0.482, -0.482, 0.964, 0.964, 0.07, look === "fixed" ? fixed : floor);
    if (look === "fixed") return around(pen, 4, () => disc(pen, 0.4, 0.4, 0.04, outline));
    box(pen, -0.5, -0.5, 1, 1, 0, `${tint}2c`);
    if (look === "motif") motif(pen, `${tint}38`);
    pen.rotate(angleOf(DOWN));
    if (look === "drop") chevron(pen, -0.07, `${tint}70`);
  });
}

/**
 * The wall along a cell at the table's edge. Its sides are as shown.
 * @param {Painter} painter
 * @param {Spot} spot
 * @param {{level: number, edge: number, gaps: number, isAlarmed: boolean}} wall
 */
export function drawRim(painter, spot, { level, edge, gaps, isAlarmed }) {
  const colour = isAlarmed ? painter.palette.danger : SCENERIES[stretchOf(level)].wall;
  painter.stampEdges(spot, `rim${edge},${gaps}${colour}`, (pen, { gold }) => {
    const [x, y] = [edge & LEFT ? -0.7 : 0.5, edge & UP ? -0.7 : 0.5];
    if (edge & (LEFT | RIGHT) && edge & (UP | DOWN)) box(pen, x, y, 0.2, 0.2, 0, colour);
    for (const side of SIDES.filter((each) => each & edge)) {
      pen.save();
      pen.rotate(angleOf(side));
      if (side & gaps) {
        for (const post of [-0.51, 0.3]) box(pen, 0.5, post, 0.2, 0.21, 0, colour);
        for (const post of [-0.33, 0.25]) box(pen, 0.47, post, 0.26, 0.08, 0.03, gold);
        chevron(pen, 0.53, gold);
      } else box(pen, 0.5, -0.51, 0.2, 1.02, 0, colour);
      pen.restore();
    }
  });
}
