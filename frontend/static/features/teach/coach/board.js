/** A review's board: as it stood at some moment, with the coach's marks on it. */

import { Grid } from "../../../board/grid.js";
import { Stage } from "../../../board/stage.js";
import { drawCutOff, drawLit, drawLoop, drawSettled } from "../../../draw/cues.js";
import { traceOutline } from "../../../draw/form.js";
import { drawDashedEdge } from "../../../draw/highlight.js";
import { gettext } from "../../../lib/messages.js";
import { Playback } from "../../../shell/playback.js";
import { describeCells } from "../../../shell/turning-words.js";
import { formatSpan } from "./words.js";

/**
 * @import { Layout } from "../../../board/layout.js"
 * @import { Painter } from "../../../draw/painter.js"
 * @import { Deduction } from "../../../rules/coach/deduction.js"
 * @import { Moment } from "../../../rules/coach/trace.js"
 * @import { Replay } from "../../../rules/game.js"
 * @import { Kit } from "../../../shell/games.js"
 * @typedef {{kit: Kit, replay: Replay}} Reviewed
 */

const SHADES = 6;
/** A moment of a bigger board is zoomed in on. */
const MOST_ACROSS = 12;

export class ReviewBoard {
  /** @type {Playback<any> | undefined} */
  #playback;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.stage = new Stage(element);
    this.grid = new Grid(this.stage, gettext("Board"), () =>
      this.#playback ? describeCells(this.#playback.game) : String,
    );
  }

  get layout() {
    return /** @type {Layout} */ (this.stage.layout);
  }

  /** @type {(game: Reviewed, time: number, spent: number[], costliest: number[]) => void} */
  showMap(game, time, spent, costliest) {
    const most = Math.max(1, ...spent);
    this.#show(game, { index: Infinity, at: time }, (painter) => {
      painter.eachSpot((spot, cell) => {
        const shade = Math.round((SHADES * spent[cell]) / most);
        if (!shade) return;
        painter.stamp(spot, `heat${shade}`, (pen, _palette, form) => {
          traceOutline(pen, form, 0.02, 0.08);
          pen.fillStyle = `rgb(240 60 30 / ${0.08 + (0.62 * shade) / SHADES})`;
          pen.fill();
        });
      });
      for (const cell of costliest.toReversed())
        painter.tag(painter.layout.spot(cell), formatSpan(spent[cell]), "#8f1420");
    });
  }

  /** @type {(game: Reviewed, moment: Moment & {deduction: Deduction, cell?: number}) => void} */
  showMoment(game, moment) {
    const { cell, way, because, settled } = moment.deduction;
    this.#show(game, moment, (painter) => {
      for (const lit of because) drawLit(painter, lit);
      for (const lit of settled) drawSettled(painter, lit);
      if (moment.cell !== undefined) drawCutOff(painter, moment.cell, 0);
      drawLoop(painter, cell, way);
      drawDashedEdge(painter, painter.layout.spot(cell));
    });
    const { columns, rows } = this.layout;
    const [x, y] = this.layout.centre(cell);
    const zoom = Math.max(1, Math.max(columns, rows) / MOST_ACROSS);
    this.stage.look({ zoom, x: x / columns, y: y / rows });
    this.grid.makeCurrent(cell);
  }

  /** @type {(game: Reviewed, moment: Omit<Moment, "length">, marks: (painter: Painter) => void) => void} */
  #show({ kit: { Rules, drawing }, replay }, { index, at }, marks) {
    const playback = new Playback(Rules, replay, { running: false, now: () => at });
    playback.limit = index;
    playback.tick();
    this.#playback = playback;
    this.stage.overlays = [marks];
    this.stage.resetView();
    /** @type {typeof drawing.draw} */
    const still = (painter, game, scene) => drawing.draw(painter, game, { ...scene, calm: true });
    this.stage.show({ ...drawing, draw: still }, playback);
    this.grid.relabel();
  }
}
