import { distances, isMet } from "../rules/board.js";
import { drawCelebration } from "./celebration.js";
import { angleOf, openings } from "./geometry.js";
import { drawDashedEdge } from "./highlight.js";
import { liquid } from "./palette.js";
import { drawPipe } from "./pipe.js";
import { box, stroke } from "./shapes.js";
import { boardShape, drawBoard } from "./turning.js";

/**
 * @import { Drawing, Spot } from "./drawing.js"
 * @import { Connect } from "../rules/connect.js"
 * @import { Painter } from "./painter.js"
 */

/** From blue at the source to teal far away. */
const SHADES = Array.from({ length: 13 }, (_, index) => liquid(222 - 4 * index));

/** @type {Drawing<Connect>} */
export default {
  shape: boardShape,

  draw(painter, game, scene) {
    const { board, tiles } = game;
    const steps = distances(board, tiles);
    const reach = 1.5 * board.width;
    const spinning = drawBoard(painter, game, scene, {
      drawTile(spot, cell, spin) {
        const shade = SHADES[Math.round(Math.min(1, steps[cell] / reach) * (SHADES.length - 1))];
        drawPipe(painter, spot, tiles[cell], steps[cell] < 0 ? null : shade, spin);
        for (const side of openings(tiles[cell])) {
          if (!isMet(board, tiles, cell, side)) drawOpenEnd(painter, spot, side, spin);
        }
        if (cell === board.pump) drawSource(painter, spot);
      },
    });
    return (game.over && drawCelebration(painter, steps, game.outcome().time, scene)) || spinning;
  },
};

/** @type {(painter: Painter, cell: number, turns: number) => void} */
export function drawHint(painter, cell, turns) {
  const spot = painter.layout.spot(cell);
  drawDashedEdge(painter, spot);
  painter.tag([spot[0] + 0.28, spot[1] - 0.28], String(turns), "#7a4d00");
}

/** @type {(painter: Painter, spot: Spot, side: number, spin: number) => void} */
function drawOpenEnd(painter, spot, side, spin) {
  painter.stamp(
    spot,
    `open${side}`,
    (pen, palette) => {
      pen.rotate(angleOf(side));
      box(pen, 0.345, -0.275, 0.16, 0.55, 0.03, palette.outline);
      box(pen, 0.362, -0.257, 0.125, 0.514, 0.018, "#fff");
      pen.clip();
      const stripes = [-0.3, -0.15, 0, 0.15].map((y) => [
        [0.35, y],
        [0.5, y + 0.15],
      ]);
      stroke(pen, stripes, 0.055, palette.danger);
    },
    spin,
  );
}

/** @type {(painter: Painter, spot: Spot) => void} */
function drawSource(painter, spot) {
  painter.stamp(spot, "source", (pen, palette) => {
    pen.arc(0, 0, 0.3, 0, 2 * Math.PI);
    pen.lineWidth = 0.15;
    pen.strokeStyle = palette.outline;
    pen.stroke();
    pen.lineWidth = 0.11;
    pen.strokeStyle = SHADES[0].body;
    pen.stroke();
    pen.lineWidth = 0.035;
    pen.strokeStyle = "#fff";
    pen.stroke();
  });
}
