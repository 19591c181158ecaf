import { distances } from "../rules/board.js";
import { SQUARE } from "../rules/tiling.js";
import { drawCelebration } from "./celebration.js";
import { drawPump } from "./fittings.js";
import { HUB } from "./geometry.js";
import { colourGroups, LIQUIDS, WET } from "./groups.js";
import { WATER } from "./palette.js";
import { drawPipe, drawPlainPipe } from "./pipe.js";
import { boardShape, drawBoard } from "./turning.js";

/**
 * @import { Turning } from "../rules/turning.js"
 * @import { Drawing } from "./drawing.js"
 */

/** @type {Drawing<Turning>} */
export default {
  shape: boardShape,

  draw(painter, game, scene) {
    const { board, tiles } = game;
    const colours = colourGroups(board, tiles);
    /** @param {number} cell */
    const colourOf = (cell) => (scene.groups || colours[cell] === WET ? colours[cell] : 0);
    const drawInSkin = scene.plain ? drawPlainPipe : drawPipe;
    const spinning = drawBoard(painter, game, scene, {
      colourOf,
      drawTile(spot, cell, steps) {
        // On a square the pump is wide enough to cover a bend.
        const hub = cell === board.pump && board.grid !== SQUARE ? HUB : 0;
        drawInSkin(painter, spot, tiles[cell] | hub, LIQUIDS[colourOf(cell)], steps);
        if (cell === board.pump) drawPump(painter, spot, WATER, steps);
      },
    });
    const { time } = game.outcome();
    return (
      (game.over && drawCelebration(painter, distances(board, tiles), time, scene)) || spinning
    );
  },
};
