import { gettext } from "../lib/messages.js";
import { distances, isMet, neighbour } from "../rules/board.js";
import { drawCelebration } from "./celebration.js";
import { drawPump } from "./fittings.js";
import { CENTRE, openings, progress, toward } from "./geometry.js";
import { WATER } from "./palette.js";
import { drawFillingPipe, drawPipe } from "./pipe.js";
import { disc } from "./shapes.js";
import { drawPuddle, drawWarning, SPILL_TIME } from "./spill.js";
import { boardShape, drawBoard } from "./turning.js";

/**
 * @import { Drawing, Scene, Spot } from "./drawing.js"
 * @import { Flow } from "../rules/flow.js"
 * @import { Painter } from "./painter.js"
 */

/** Pipe that is joined to the pump but not yet filled: a trickle shows the way the flow will go. */
const TRICKLE = { edge: "#0000", body: "#38a8f82b", core: "#38a8f8b0" };

/** @type {Drawing<Flow>} */
export default {
  shape: boardShape,

  draw(painter, game, scene) {
    const { board, tiles, filledAt, status } = game;
    const steps = distances(board, tiles);
    const endedAt = game.outcome().time;
    drawBoard(painter, game, scene, {
      isFixed: (cell) => filledAt[cell] >= 0 && status !== "solved",
      drawTile(spot, cell, spin) {
        const full = status === "solved" || filledAt[cell] >= 0;
        if (filledAt[cell] >= 0 && status !== "solved")
          drawFilled(painter, spot, game, cell, scene);
        else
          drawPipe(
            painter,
            spot,
            tiles[cell],
            full ? WATER : steps[cell] < 0 ? null : TRICKLE,
            spin,
          );
        if (cell === board.pump) drawPump(painter, spot, full ? WATER : null, spin);
      },
    });
    if (status === "solved") return drawCelebration(painter, steps, endedAt, scene);
    if (game.over)
      drawLoss(painter, game, scene.calm ? 1 : progress(scene.time, endedAt, SPILL_TIME));
    else if (filledAt[board.pump] < 0) drawGrace(painter, game, scene.time);
    else drawWarnings(painter, game, scene);
    return !game.over || scene.time < endedAt + SPILL_TIME;
  },
};

/**
 * The liquid takes one step to cross a tile, and so reaches the openings just as they are tested.
 * @type {(painter: Painter, spot: Spot, game: Flow, cell: number, scene: Scene) => void}
 */
function drawFilled(painter, spot, { board, tiles, filledAt, step, over }, cell, { time }) {
  const from = openings(tiles[cell]).find((side) => {
    const upstream = isMet(board, tiles, cell, side) ? filledAt[neighbour(board, cell, side)] : -1;
    return upstream >= 0 && upstream < filledAt[cell];
  });
  const part = over ? 1 : progress(time, filledAt[cell], step);
  drawFillingPipe(painter, spot, tiles[cell], WATER, from ?? CENTRE, part);
  painter.stamp(spot, "rivets", (pen, palette) => {
    for (const x of [-0.39, 0.39])
      for (const y of [-0.39, 0.39]) disc(pen, x, y, 0.035, palette.wall);
  });
}

/**
 * A ring around the pump that runs down with the grace period.
 * @type {(painter: Painter, game: Flow, time: number) => void}
 */
function drawGrace(painter, game, time) {
  painter.at(painter.layout.spot(game.board.pump), (pen) => {
    const left = 1 - progress(time, 0, game.grace);
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.arc(0, 0, 0.21, -Math.PI / 2, (2 * left - 0.5) * Math.PI);
    pen.fillStyle = WATER.body;
    pen.fill();
  });
}

/** @type {(painter: Painter, game: Flow, scene: Scene) => void} */
function drawWarnings(painter, game, { time, calm }) {
  const urgency = progress(time, game.nextFill - game.step, game.step);
  const throb = calm ? 0 : 0.08 * Math.sin(time / 130);
  for (const { cell, side } of game.leaks()) {
    drawWarning(
      painter,
      toward(painter.layout.spot(cell), side, 0.4),
      0.8 + 0.35 * urgency + throb,
    );
  }
}

/** @type {(painter: Painter, game: Flow, part: number) => void} */
function drawLoss(painter, game, part) {
  const { layout } = painter;
  const leaked = game.status === "leaked";
  const spots = leaked
    ? game.leaks().map(({ cell, side }) => toward(layout.spot(cell), side, 0.5))
    : game.front.map((cell) => layout.spot(cell));
  for (const spot of spots) {
    if (leaked) drawPuddle(painter, spot, WATER, part);
    drawWarning(painter, spot);
  }
  const [column, row] = spots[0];
  painter.tag(
    [column, row + (row > 0.5 ? -0.62 : 0.62)],
    leaked ? gettext("Leak") : gettext("Sealed in"),
    painter.palette.danger,
  );
}
