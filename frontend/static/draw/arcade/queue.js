import { clockwise } from "../../rules/tile.js";
import { easeOut, progress } from "../geometry.js";
import { drawFloor } from "../plate.js";
import { drawNextFrame } from "../rush-queue.js";
import { box } from "../shapes.js";
import { drawDryPiece } from "./pieces.js";
import { chevron } from "./scenery.js";

/**
 * @import { Drawing, Spot } from "../drawing.js"
 * @import { Arcade } from "../../rules/arcade/game.js"
 */

const SLIDE_TIME = 130;
/** Where the next piece lies, after the reserve, and how far apart the others are. */
const [FIRST, STEP] = [1.25, 1.17];

/**
 * The reserve, then the next five pieces.
 * @type {Drawing<Arcade>}
 */
export default {
  shape(_game, portrait) {
    const length = FIRST + 4 * STEP + 1;
    return { width: portrait ? length : 1, height: portrait ? 1 : length, margin: 0.1 };
  },

  draw(painter, game, { time, moves, calm }) {
    const { columns, size } = painter.layout;
    const isRow = columns > 1;
    /** @param {number} tile */
    const shown = (tile) => (isRow && !game.isDrop ? clockwise(tile) : tile);
    /** @type {(offset: number) => Spot} */
    const spotAt = (offset) => {
      const sharp = Math.round(offset * size) / size;
      return isRow ? [sharp, 0] : [0, sharp];
    };
    const [movedAt, kind] = moves.at(-1) ?? [0];
    const slide = calm ? 0 : 1 - easeOut(progress(time, movedAt, SLIDE_TIME));
    const [shift, swap] = [kind === "lay" ? slide : 0, kind === "hold" ? slide : 0];

    painter.stamp([0, 0], `reserve${!game.reserve}`, (pen, { wall, floorShade }) => {
      pen.setLineDash([0.13, 0.09]);
      box(pen, -0.46, -0.46, 0.92, 0.92, 0.12, floorShade);
      Object.assign(pen, { lineWidth: 0.06, strokeStyle: wall });
      pen.stroke();
      pen.setLineDash([]);
      for (const _ of game.reserve ? [] : ["there", "back"]) {
        pen.rotate(Math.PI);
        pen.translate(0, 0.16);
        box(pen, -0.26, -0.03, 0.48, 0.06, 0.03, wall);
        chevron(pen, 0.12, wall, 0.12);
        pen.translate(0, -0.16);
      }
    });
    for (const [place, piece] of game.queue.entries()) {
      const spot = spotAt(FIRST * (place ? 1 : 1 - swap) + (place + shift) * STEP);
      drawFloor(painter, spot);
      drawDryPiece(painter, spot, piece, shown);
    }
    if (game.reserve) drawDryPiece(painter, spotAt(FIRST * swap), game.reserve, shown);
    drawNextFrame(painter, spotAt(FIRST));
    return shift + swap > 0;
  },
};
