/** A small picture of each thing that Arcade introduces. */

import { BONUS, END, PUMP, RESERVOIR } from "../../rules/pieces.js";
import { LEFT, RIGHT } from "../../rules/tile.js";
import { drawDryPiece } from "./pieces.js";
import { drawGround, drawRim } from "./scenery.js";

/** Three cells in a row. @type {Record<string, number[]>} */
const SAMPLES = {
  cross: [5, 15, 5],
  bonus: [5, BONUS + 5, 5],
  reservoir: [5, RESERVOIR + 5, 5],
  drop: [0, 12, 0],
  gap: [6, 0, 9],
  pump: [5, PUMP + 5, 5],
  "one-way": [5, 5 + 16 * LEFT, 5],
  end: [5, 5, END + LEFT],
};

/** @type {import("../drawing.js").Drawing<{name: string, over: boolean}>} */
export default {
  shape: () => ({ width: 3, height: 1, margin: 0.24 }),

  draw(painter, { name }) {
    for (const [x, piece] of SAMPLES[name].entries()) {
      const pattern = name === "drop" ? "drop" : "plain";
      drawGround(painter, [x, 0], 1, piece >= RESERVOIR ? "fixed" : pattern);
      if (piece) drawDryPiece(painter, [x, 0], piece, (tile) => tile);
    }
    if (name !== "gap") return false;
    drawRim(painter, [0, 0], { level: 1, edge: LEFT, gaps: LEFT, isAlarmed: false });
    drawRim(painter, [2, 0], { level: 1, edge: RIGHT, gaps: RIGHT, isAlarmed: false });
    return false;
  },
};
