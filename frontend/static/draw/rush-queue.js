import { clockwise } from "../rules/tile.js";
import { easeOut, progress } from "./geometry.js";
import { drawFloor } from "./plate.js";
import { drawPiece } from "./rush-props.js";

/**
 * @import { Drawing, Spot } from "./drawing.js"
 * @import { Rush } from "../rules/rush.js"
 */

const SLIDE_TIME = 130;
const GAP = 0.24;

/**
 * The next five pieces: a row above an upright table, whose pieces it turns too, else a column.
 * @type {Drawing<Rush>}
 */
export default {
  shape(_game, portrait) {
    const length = 5 + 4 * GAP;
    return { width: portrait ? length : 1, height: portrait ? 1 : length, margin: 0.1 };
  },

  draw(painter, game, { time, moves, calm }) {
    const { columns, size } = painter.layout;
    const upright = columns > 1;
    const [laidAt, kind] = moves.at(-1) ?? [0];
    const slide = kind === "lay" && !calm ? 1 - easeOut(progress(time, laidAt, SLIDE_TIME)) : 0;
    /** @type {(place: number) => Spot} */
    const spotAt = (place) => {
      const offset = Math.round(place * (1 + GAP) * size) / size;
      return upright ? [offset, 0] : [0, offset];
    };
    for (const [place, piece] of game.queue.entries()) {
      drawFloor(painter, spotAt(place + slide));
      drawPiece(painter, spotAt(place + slide), upright ? clockwise(piece) : piece);
    }
    drawNextFrame(painter, [0, 0]);
    return slide > 0;
  },
};

/** @type {(painter: import("./painter.js").Painter, spot: Spot) => void} */
export function drawNextFrame(painter, spot) {
  painter.at(
    spot,
    (pen, palette) => {
      pen.beginPath();
      pen.roundRect(-0.545, -0.545, 1.09, 1.09, 0.1);
      pen.lineWidth = 0.1;
      pen.strokeStyle = palette.gold;
      pen.stroke();
    },
    0.6,
  );
}
