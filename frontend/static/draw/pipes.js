import { distances } from "../rules/board.js";
import { drawCelebration } from "./celebration.js";
import { drawNotes } from "./notes.js";
import { WATER } from "./palette.js";
import { drawPipe } from "./pipe.js";
import { boardShape, drawBoard, drawPump } from "./turning.js";

/**
 * @import { Drawing } from "../board/stage.js"
 * @import { Pipes } from "../rules/pipes.js"
 */

/** @type {Drawing<Pipes>} */
export default {
  shape: boardShape,

  draw(painter, game, scene) {
    const steps = distances(game.board, game.tiles);
    const spinning = drawBoard(painter, game, scene, {
      drawTile(spot, cell, quarters) {
        drawPipe(painter, spot, game.tiles[cell], steps[cell] < 0 ? null : WATER, quarters);
        if (cell === game.board.pump) drawPump(painter, spot, WATER, quarters);
      },
    });
    drawNotes(painter, game);
    return (game.over && drawCelebration(painter, steps, game.outcome().time, scene)) || spinning;
  },
};
