import { gettext } from "../lib/messages.js";
import { beside, HEIGHT, WIDTH } from "../rules/level.js";
import { CROSS } from "../rules/tile.js";
import { along, easeOut, progress, toward } from "./geometry.js";
import { BREW } from "./palette.js";
import { drawFillingPipe, drawPipe } from "./pipe.js";
import { drawFloor, drawWall, WALL } from "./plate.js";
import { AWARD_TIME, drawAwards } from "./rush-awards.js";
import { drawChevrons, drawCrate, drawPiece, drawTank } from "./rush-props.js";
import { disc } from "./shapes.js";
import { drawPuddle, drawWarning, SPILL_TIME } from "./spill.js";

/**
 * @import { Drawing, Scene, Spot } from "./drawing.js"
 * @import { Laying as Rush } from "../rules/laying.js"
 * @import { Painter } from "./painter.js"
 */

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
    drawBrewing(painter, game, scene);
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
export const brewTime = (game, { time }) => (game.over ? game.outcome().time : time);

/**
 * How far through a piece the brew is. A speed-up changes its pace, not its place.
 * @type {(leg: Rush["path"][number], time: number) => number}
 */
export function partThrough({ enteredAt, leavesAt, hurried }, time) {
  if (!hurried) return progress(time, enteredAt, leavesAt - enteredAt);
  const before = progress(hurried.at, enteredAt, hurried.leavesAt - enteredAt);
  return before + (1 - before) * progress(time, hurried.at, leavesAt - hurried.at);
}

/**
 * How far above its place the piece that was laid last still is.
 * @param {Scene} scene
 */
export const settling = ({ time, moves }) =>
  0.14 * (1 - easeOut(progress(time, moves.at(-1)?.[0] ?? 0, SETTLE_TIME)));

/** @type {(painter: Painter, game: Rush, scene: Scene) => void} */
function drawPieces(painter, game, scene) {
  const [, , laid] = scene.moves.at(-1) ?? [0];
  painter.eachSpot((_, cell) => {
    if (!game.pieces[cell]) return;
    const spot = painter.layout.spot(cell);
    if (cell === laid && !scene.calm) spot[1] -= settling(scene);
    // A piece that the ghost would replace fades, so that the ghost can be read.
    if (cell === scene.cursor && cell !== laid && game.canLay(cell)) painter.opacity = 0.3;
    drawLaid(painter, game, scene, cell, spot);
    painter.opacity = 1;
    if (game.bonus && game.isUnused(cell)) painter.tag(spot, "−25", painter.palette.danger);
  });
}

/**
 * Draws a cell's pipe with its brew, and gives the brew's ways through it.
 * @type {(painter: Painter, game: Rush, scene: Scene, cell: number, spot: Spot) => Rush["path"]}
 */
export function drawLaid(painter, game, scene, cell, spot) {
  const { layout } = painter;
  const legs = game.passes[cell] ? game.path.filter((leg) => leg.cell === cell) : [];
  drawPiece(painter, spot, layout.shown(game.pieces[cell] & CROSS), (channel) => {
    const leg = legs.find(({ from }) => layout.shown(from) & channel);
    const part = leg ? partThrough(leg, brewTime(game, scene)) : 0;
    if (leg) drawFillingPipe(painter, spot, channel, BREW, layout.shown(leg.from), part);
    else drawPipe(painter, spot, channel);
  });
  return legs;
}

/**
 * The tank, and the bubbles behind the brew's head.
 * @type {(painter: Painter, game: Rush, scene: Scene) => void}
 */
export function drawBrewing(painter, game, scene) {
  const { layout } = painter;
  const waited = progress(brewTime(game, scene), game.startedAt, game.countdown);
  const level = game.path.length || game.spill ? 1 : waited;
  drawTank(painter, layout.spot(game.tank), layout.shown(game.facing), level);
  if (game.phase === "flowing" && !scene.calm) drawBubbles(painter, game, scene.time);
}

/** @type {(painter: Painter, game: Rush, time: number) => void} */
function drawBubbles(painter, game, time) {
  const { layout } = painter;
  for (const leg of game.path.slice(-BUBBLING)) {
    const part = (time / (game.fast ? 400 : 1500) + leg.cell * 0.37) % 1;
    const underBridge = game.pieces[leg.cell] === CROSS && Math.abs(part - 0.5) < 0.3;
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

/** @type {(painter: Painter, game: Rush, scene: Scene, cause?: string) => void} */
export function drawSpill(painter, { spill, bonus }, { time, calm }, cause) {
  if (!spill) return;
  const { layout, palette } = painter;
  const side = layout.shown(spill.side);
  const mouth =
    spill.into < 0
      ? toward(layout.spot(spill.cell), side, 0.4)
      : toward(layout.spot(spill.into), side, -0.3);
  drawPuddle(painter, mouth, BREW, calm ? 1 : progress(time, spill.time, SPILL_TIME));
  if (bonus) return;
  drawWarning(painter, mouth);
  const row = mouth[1] + (mouth[1] > layout.rows - 2 ? -0.7 : 0.7);
  painter.tag([mouth[0], row], cause ?? SPILL_CAUSES[spill.cause], palette.danger);
}
