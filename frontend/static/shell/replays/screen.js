import { Grid } from "../../board/grid.js";
import { Stage } from "../../board/stage.js";
import { progress } from "../../draw/geometry.js";
import queueDrawing from "../../draw/rush-queue.js";
import { cellWords, hasQueue } from "./commentary.js";

/**
 * @import { Layout } from "../../board/layout.js"
 * @import { Painter } from "../../draw/painter.js"
 * @import { Playback } from "../playback.js"
 * @import { Drawing, Scene } from "../../board/stage.js"
 * @import { Game } from "../../rules/game.js"
 */

const TOUCH_TIME = 700;

/**
 * Adds a frame around the cell that was played last, which stands in for the player's finger.
 * A stopped picture shows each tile where it lands, not halfway through its turn.
 * @type {(drawing: Drawing<Game>, playback: Playback) => Drawing<Game>["draw"]}
 */
export const withTouches = (drawing, playback) => (painter, game, scene) => {
  const { running } = playback.clock;
  const moving = drawing.draw(painter, game, { ...scene, calm: scene.calm || !running });
  return (!game.over && drawTouch(painter, scene, running)) || moving;
};

/** @type {(painter: Painter, scene: Scene, fades: boolean) => boolean} */
function drawTouch(painter, { moves, time }, fades) {
  const [at, , cell] = moves.at(-1) ?? [0];
  const strength = fades ? 1 - progress(time, at, TOUCH_TIME) ** 3 : 1;
  if (cell === undefined || !strength) return false;
  painter.at(painter.layout.spot(cell), (pen, palette) => {
    pen.globalAlpha = strength;
    pen.beginPath();
    pen.roundRect(-0.465, -0.465, 0.93, 0.93, 0.12);
    pen.lineWidth = 0.07;
    pen.strokeStyle = palette.gold;
    pen.stroke();
  });
  return true;
}

/** The viewer's picture: the board, its cells for screen readers, and the queue if there is one. */
export class Screen {
  /**
   * @param {HTMLElement} board
   * @param {HTMLElement} queue
   * @param {Drawing<Game>} drawing
   * @param {Playback} playback
   */
  constructor(board, queue, drawing, playback) {
    this.board = new Stage(board);
    this.queue = new Stage(queue);
    /** @param {Layout} layout */
    this.describe = (layout) => (drawing.describe ?? cellWords)(playback.game, layout);
    this.grid = new Grid(this.board, "Board", this.describe);
    queue.hidden = !hasQueue(playback.game);
    // The room in the viewer decides which way a table lies, not the way the device is held.
    const upright = () => queue.clientWidth > queue.clientHeight;
    /** @type {(part: Drawing<any>) => Drawing<Game>} */
    const fitted = (part) => ({ ...part, shape: (game) => part.shape(game, upright()) });
    this.board.show(fitted({ ...drawing, draw: withTouches(drawing, playback) }), playback);
    /** @type {typeof queueDrawing.draw} */
    const drawQueue = (painter, game, scene) =>
      queueDrawing.draw(painter, game, { ...scene, calm: scene.calm || !playback.clock.running });
    this.queue.show(fitted({ ...queueDrawing, draw: drawQueue }), playback);
  }

  redraw() {
    this.board.redraw();
    this.queue.redraw();
  }
}
