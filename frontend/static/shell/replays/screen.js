import { Grid } from "../../board/grid.js";
import { Stage } from "../../board/stage.js";
import { traceOutline } from "../../draw/form.js";
import { progress } from "../../draw/geometry.js";
import { gettext } from "../../lib/messages.js";

/**
 * @import { Layout } from "../../board/layout.js"
 * @import { Painter } from "../../draw/painter.js"
 * @import { Playback } from "../playback.js"
 * @import { Drawing, Scene } from "../../draw/drawing.js"
 * @import { Game } from "../../rules/game.js"
 */

const TOUCH_TIME = 700;

/**
 * A stopped picture shows each tile where it lands, not halfway through its turn.
 * @type {(drawing: Drawing<Game>, playback: Playback) => Drawing<Game>["draw"]}
 */
const calmWhenStopped = (drawing, playback) => (painter, game, scene) =>
  drawing.draw(painter, game, { ...scene, calm: scene.calm || !playback.clock.running });

/**
 * Adds a frame around the cell that was played last, which stands in for the player's finger.
 * @type {typeof calmWhenStopped}
 */
export const withTouches = (drawing, playback) => (painter, game, scene) => {
  const moving = calmWhenStopped(drawing, playback)(painter, game, scene);
  return (!game.over && drawTouch(painter, scene, playback.clock.running)) || moving;
};

/** @type {(painter: Painter, scene: Scene, fades: boolean) => boolean} */
function drawTouch(painter, { moves, time }, fades) {
  const [at, , cell] = moves.at(-1) ?? [0];
  const strength = fades ? 1 - progress(time, at, TOUCH_TIME) ** 3 : 1;
  if (cell === undefined || !strength) return false;
  painter.at(painter.layout.spot(cell), (pen, palette, form) => {
    pen.globalAlpha = strength;
    pen.lineWidth = 0.07 / form.gauge;
    traceOutline(pen, form, pen.lineWidth / 2, 0.12);
    pen.strokeStyle = palette.gold;
    pen.stroke();
  });
  return true;
}

/** A recorded game's picture: the board, its cells for screen readers, and any strip beside it. */
export class Screen {
  /** @type {Stage | undefined} */
  #aside;

  /**
   * @param {HTMLElement} board
   * @param {HTMLElement} strip
   * @param {import("./recording.js").Loaded} recording
   * @param {Playback} playback
   */
  constructor(board, strip, { drawing, commentary }, playback) {
    const { aside } = commentary;
    this.board = new Stage(board);
    /** @param {Layout} layout */
    this.describe = (layout) => commentary.describe(playback.game, layout);
    this.grid = new Grid(this.board, gettext("Board"), this.describe);
    strip.hidden = !aside;
    // The room in the viewer decides which way a table lies, not the way the device is held.
    const upright = () => strip.clientWidth > strip.clientHeight;
    /** @type {(part: Drawing<any>) => Drawing<Game>} */
    const fitted = (part) => ({ ...part, shape: (game) => part.shape(game, upright()) });
    this.board.show(fitted({ ...drawing, draw: withTouches(drawing, playback) }), playback);
    if (!aside) return;
    this.#aside = new Stage(strip);
    this.#aside.show(fitted({ ...aside, draw: calmWhenStopped(aside, playback) }), playback);
  }

  redraw() {
    this.board.redraw();
    this.#aside?.redraw();
  }
}
