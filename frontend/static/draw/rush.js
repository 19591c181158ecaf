import { gettext } from "../lib/messages.js";
import { beside, HEIGHT, WIDTH } from "../rules/level.js";
import { along, easeOut, progress, toward } from "./geometry.js";
import { BREW } from "./palette.js";
import { drawFillingPipe, drawPipe } from "./pipe.js";
import { drawFloor, drawWall, WALL } from "./plate.js";
import { drawChevrons, drawCrate, drawPiece, drawTank } from "./rush-props.js";
import { disc } from "./shapes.js";
import { drawPuddle, drawWarning, SPILL_TIME } from "./spill.js";

/**
 * @import { Drawing, Scene } from "./drawing.js"
 * @import { Rush } from "../rules/rush.js"
 * @import { Painter } from "./painter.js"
 */

const AWARD_TIME = 1000;
const SETTLE_TIME = 140;
/** How many pieces behind its head the brew still bubbles. */
const BUBBLING = 4;

/** @type {Record<string, string>} */
export const SPILL_CAUSES = {
  edge: gettext("Ran into the wall"),
  empty: gettext("Ran out of pipe"),
  crate: gettext("Ran into a crate"),
  tank: gettext("Ran into the tank"),
  closed: gettext("The next pipe does not fit"),
};

/** @type {Drawing<Rush>} */
export default {
  shape: (_game, portrait) => ({ width: WIDTH, height: HEIGHT, margin: WALL, upright: portrait }),

  draw(painter, game, scene) {
    const { layout } = painter;
    const [tank, facing] = [layout.spot(game.tank), layout.shown(game.facing)];
    drawWall(painter);
    painter.eachSpot((spot) => drawFloor(painter, spot));
    if (!game.pieces[beside(game.tank, game.facing)]) drawChevrons(painter, tank, facing);
    for (const crate of game.crates) drawCrate(painter, layout.spot(crate));
    drawPieces(painter, game, scene);
    const waited = progress(brewTime(game, scene), game.startedAt, game.countdown);
    drawTank(painter, tank, facing, game.path.length || game.spill ? 1 : waited);
    if (game.phase === "flowing" && !scene.calm) drawBubbles(painter, game, scene.time);
    drawGhost(painter, game, scene.cursor);
    drawSpill(painter, game, scene);
    drawAwards(painter, game, scene);
    return !game.over || scene.time < game.outcome().time + AWARD_TIME;
  },
};

/**
 * The brew stands still once the game is over, while the effects play on.
 * @type {(game: Rush, scene: Scene) => number}
 */
const brewTime = (game, { time }) => (game.over ? game.outcome().time : time);

/**
 * How far through a piece the brew is. A speed-up changes its pace, not its place.
 * @type {(leg: Rush["path"][number], time: number) => number}
 */
function partThrough({ enteredAt, leavesAt, hurried }, time) {
  if (!hurried) return progress(time, enteredAt, leavesAt - enteredAt);
  const before = progress(hurried.at, enteredAt, hurried.leavesAt - enteredAt);
  return before + (1 - before) * progress(time, hurried.at, leavesAt - hurried.at);
}

/** @type {(painter: Painter, game: Rush, scene: Scene) => void} */
function drawPieces(painter, game, scene) {
  const { layout } = painter;
  const [laidAt, , laid] = scene.moves.at(-1) ?? [0];
  painter.eachSpot((_, cell) => {
    if (!game.pieces[cell]) return;
    const spot = layout.spot(cell);
    if (cell === laid && !scene.calm) {
      spot[1] -= 0.14 * (1 - easeOut(progress(scene.time, laidAt, SETTLE_TIME)));
    }
    const legs = game.path.filter((leg) => leg.cell === cell);
    // A piece that the ghost would replace fades, so that the ghost can be read.
    if (cell === scene.cursor && cell !== laid && game.canLay(cell)) painter.opacity = 0.3;
    drawPiece(painter, spot, layout.shown(game.pieces[cell]), (channel) => {
      const leg = legs.find(({ from }) => layout.shown(from) & channel);
      const part = leg ? partThrough(leg, brewTime(game, scene)) : 0;
      if (leg) drawFillingPipe(painter, spot, channel, BREW, layout.shown(leg.from), part);
      else drawPipe(painter, spot, channel);
    });
    painter.opacity = 1;
    if (game.bonus && !legs.length) painter.tag(spot, "−25", painter.palette.danger);
  });
}

/** @type {(painter: Painter, game: Rush, time: number) => void} */
function drawBubbles(painter, game, time) {
  const { layout } = painter;
  for (const leg of game.path.slice(-BUBBLING)) {
    const part = (time / (game.fast ? 400 : 1500) + leg.cell * 0.37) % 1;
    const underBridge = game.pieces[leg.cell] === 15 && Math.abs(part - 0.5) < 0.3;
    if (part > partThrough(leg, time) || part < 0.13 || part > 0.87 || underBridge) continue;
    const [x, y] = along(layout.shown(leg.from), layout.shown(leg.to), part);
    painter.at(layout.spot(leg.cell), (pen) => disc(pen, x + 0.02, y + 0.02, 0.03, "#ffffffb0"));
  }
}

/** @type {(painter: Painter, game: Rush, cell: number) => void} */
function drawGhost(painter, game, cell) {
  if (cell < 0 || !game.canLay(cell)) return;
  painter.opacity = game.pieces[cell] ? 0.4 : 0.55;
  drawPiece(painter, painter.layout.spot(cell), painter.layout.shown(game.queue[0]));
  painter.opacity = 1;
}

/** @type {(painter: Painter, game: Rush, scene: Scene) => void} */
function drawSpill(painter, { spill, bonus }, { time, calm }) {
  if (!spill) return;
  const { layout, palette } = painter;
  const mouth = toward(
    layout.spot(spill.cell),
    layout.shown(spill.side),
    spill.into < 0 ? 0.4 : 0.7,
  );
  drawPuddle(painter, mouth, BREW, calm ? 1 : progress(time, spill.time, SPILL_TIME));
  if (bonus) return;
  drawWarning(painter, mouth);
  const row = mouth[1] + (mouth[1] > layout.rows - 2 ? -0.7 : 0.7);
  painter.tag([mouth[0], row], SPILL_CAUSES[spill.cause], palette.danger);
}

/** @type {(painter: Painter, game: Rush, scene: Scene) => void} */
function drawAwards(painter, game, { time, calm }) {
  const { layout, palette } = painter;
  for (const { time: at, cell, points, kind } of game.awards) {
    const age = progress(time, at, AWARD_TIME);
    if (age === 1) continue;
    const [column, row] = layout.spot(cell);
    const rise = (calm ? 0.3 : 0.6 * easeOut(age)) + (kind === "cross" ? 0.45 : 0);
    const gain = kind === "cross" ? gettext("Cross +{points}", { points }) : `+${points}`;
    const text = points < 0 ? `−${-points}` : gain;
    const colour = points < 0 ? palette.danger : palette.good;
    painter.opacity = Math.min(1, 3 * (1 - age));
    painter.tag([column, row - rise], text, colour);
  }
  painter.opacity = 1;
}
