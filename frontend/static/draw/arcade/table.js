import { formatNumber, gettext } from "../../lib/messages.js";
import { ALARM, tensionOf } from "../../rules/arcade/tension.js";
import { beside, HEIGHT, WIDTH } from "../../rules/level.js";
import { END } from "../../rules/pieces.js";
import { opposite, SIDES } from "../../rules/tile.js";
import { angleOf, easeOut, progress, toward } from "../geometry.js";
import { BREW } from "../palette.js";
import { brewTime, drawBrewing, drawLaid, drawSpill, partThrough, settling } from "../rush.js";
import { AWARD_TIME, drawAwards } from "../rush-awards.js";
import { drawCrate } from "../rush-props.js";
import { drawWarning } from "../spill.js";
import { drawDryPiece, drawFitting } from "./pieces.js";
import { chevron, drawGround, drawRim } from "./scenery.js";

/**
 * @import { Drawing, Scene, Spot } from "../drawing.js"
 * @import { Arcade } from "../../rules/arcade/game.js"
 * @import { Painter } from "../painter.js"
 * @typedef {(painter: Painter, game: Arcade, scene: Scene) => void} Layer
 */

const FALL_TIME = 260;
const BURST_TIME = 500;
/** Under three pulses a second, since faster flashing can harm. */
const PULSE_TIME = 500;

/** @type {Drawing<Arcade>} */
export default {
  // A bonus round is never turned, so that its pieces fall downwards.
  shape: ({ isDrop }, portrait) => ({
    width: WIDTH,
    height: HEIGHT,
    margin: 0.24,
    upright: portrait && !isDrop,
  }),
  shapeKey: ({ isDrop }) => isDrop,

  draw(painter, game, scene) {
    const tension = tensionOf(game, scene.time);
    drawRoom(painter, game, tension >= ALARM);
    for (const crate of game.crates) drawCrate(painter, painter.layout.spot(crate));
    drawPieces(painter, game, scene);
    drawBrewing(painter, game, scene);
    if (!game.spill) drawOpenEnd(painter, game, scene, tension);
    drawGhost(painter, game, scene);
    if (game.spill?.cause !== "end" || game.over) drawSpill(painter, game, scene, causeOf(game));
    if (!scene.calm) drawBursts(painter, game, scene);
    drawAwards(painter, game, scene);
    return !game.over || scene.time < game.time + AWARD_TIME;
  },
};

/** @param {Arcade} game */
function causeOf({ spill, length, goal }) {
  if (spill?.cause === "end") return gettext("Reached the end too soon");
  return length < goal ? undefined : gettext("Missed the end piece");
}

/**
 * The sides of a cell that have a gap in the wall.
 * @type {(game: Arcade, cell: number) => number[]}
 */
export const gapsAt = (game, cell) =>
  SIDES.filter((side) => beside(cell, side) !== game.beyond(cell, side));

/** @type {(painter: Painter, game: Arcade, isAlarmed: boolean) => void} */
function drawRoom(painter, game, isAlarmed) {
  const { layout } = painter;
  const { level } = game;
  const look = 2 * level + 2;
  painter.layer(
    layout.seats,
    () => look,
    ({ spot, cell }) => {
      const pattern = game.isDrop ? "drop" : cell % 3 ? "plain" : "motif";
      drawGround(painter, spot, level, game.fixed.has(cell) ? "fixed" : pattern);
    },
  );
  painter.layer(
    layout.seats,
    ({ edge }) => edge && look + Number(isAlarmed),
    ({ spot, cell, edge }) => {
      const gaps = layout.shown(gapsAt(game, cell).reduce((sum, side) => sum + side, 0));
      drawRim(painter, spot, { level, edge, gaps, isAlarmed });
    },
  );
}

/**
 * The cell that the latest move filled, if it laid a piece on this level.
 * @type {(game: Arcade, scene: Scene) => number}
 */
function latestCell(game, { moves }) {
  const [time = -1, , cell = -1] = moves.at(-1) ?? [];
  if (time < game.startedAt || cell < 0) return -1;
  return game.isDrop ? game.landing(cell) + WIDTH : cell;
}

/** @type {Layer} */
function drawPieces(painter, game, scene) {
  const { layout } = painter;
  const shown = layout.shown.bind(layout);
  const [latest, time] = [latestCell(game, scene), brewTime(game, scene)];
  const [laidAt = 0] = scene.moves.at(-1) ?? [];
  game.pieces.forEach((piece, cell) => {
    if (!piece) return;
    const spot = layout.spot(cell);
    if (cell === latest && !scene.calm) {
      if (game.isDrop) spot[1] *= progress(scene.time, laidAt, FALL_TIME) ** 2;
      else spot[1] -= settling(scene);
    }
    const isFaded = cell === scene.cursor && cell !== latest && !game.isDrop && game.canLay(cell);
    painter.opacity = isFaded ? 0.3 : 1;
    const [leg] = drawLaid(painter, game, scene, cell, spot);
    let part = leg ? partThrough(leg, time) : 0;
    if (cell === game.end && game.bonus && game.spill)
      part = scene.calm ? 1 : progress(time, game.spill.time, BURST_TIME);
    const isMoving = !scene.calm && !game.over && part % 1;
    drawFitting(painter, spot, piece, shown, part, isMoving ? (time / 400) % 1 : 0);
    painter.opacity = 1;
    if (game.bonus && game.isUnused(cell)) painter.tag(spot, "−25", painter.palette.danger);
  });
  if (game.end >= 0 && !game.spill) drawWait(painter, game);
}

/**
 * The end piece says how many more pieces must be laid before it.
 * @type {(painter: Painter, game: Arcade) => void}
 */
function drawWait(painter, game) {
  const missing = game.goal - game.path.length - game.lookAhead().ahead.length;
  const { layout, palette } = painter;
  const behind = layout.shown(opposite(game.pieces[game.end] - END));
  const spot = toward(layout.spot(game.end), behind, 0.55);
  if (missing > 0) painter.tag(spot, formatNumber(missing), palette.danger);
}

/**
 * Marks where the next piece must go. A ring closes in on it as the brew comes near.
 * @type {(painter: Painter, game: Arcade, scene: Scene, tension: number) => void}
 */
function drawOpenEnd(painter, game, { time, calm }, tension) {
  const { layout } = painter;
  const { cell, side, into, isAtEnd } = game.lookAhead();
  const way = layout.shown(side);
  if (into >= 0 && !game.pieces[into] && game.canLay(into)) {
    painter.stamp(layout.spot(into), `onward${way}`, (pen, { gold }) => {
      pen.rotate(angleOf(way));
      for (const x of [-0.36, -0.16]) chevron(pen, x, gold);
    });
  }
  if (!tension || (isAtEnd && game.length >= game.goal)) return;
  const mouth =
    into < 0 ? toward(layout.spot(cell), way, 0.3) : toward(layout.spot(into), opposite(way), 0.3);
  const pulse = calm ? 0 : 0.06 * tension * Math.sin((2 * Math.PI * time) / PULSE_TIME);
  painter.opacity = Math.min(1, 2 * tension);
  drawRing(painter, mouth, calm ? 0.45 : 0.7 - 0.4 * tension + pulse, painter.palette.danger);
  painter.opacity = 1;
  if (tension >= ALARM) drawWarning(painter, mouth, 0.8);
}

/** @type {(painter: Painter, spot: Spot, radius: number, colour: string) => void} */
function drawRing(painter, spot, radius, colour) {
  /** @type {import("../painter.js").Paint} */
  const paint = (pen) => {
    pen.beginPath();
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    Object.assign(pen, { lineWidth: 0.08, strokeStyle: colour });
    pen.stroke();
  };
  painter.at(spot, paint, radius + 0.05);
}

/** @type {Layer} */
function drawGhost(painter, game, { cursor }) {
  const { layout } = painter;
  if (!game.canLay(cursor)) return;
  painter.opacity = 0.5;
  drawDryPiece(painter, layout.spot(game.landing(cursor)), game.queue[0], (tile) =>
    layout.shown(tile),
  );
  painter.opacity = 1;
}

/**
 * Rings spread from a crossing, from both ends of a gap, and from each pumped piece.
 * @type {Layer}
 */
function drawBursts(painter, game, { time }) {
  const { layout, palette } = painter;
  /** @type {(at: number, cell: number, size: number, colour: string) => void} */
  const burst = (at, cell, size, colour) => {
    const age = progress(time, at, BURST_TIME);
    painter.opacity = 1 - age;
    if (age < 1) drawRing(painter, layout.spot(cell), 0.2 + size * easeOut(age), colour);
  };
  for (const { time: at, cell, kind } of game.awards.slice(-6)) {
    if (kind === "cross") burst(at, cell, 0.4 + 0.15 * Math.min(5, game.crossings), palette.gold);
    if (kind !== "gap") continue;
    burst(at, cell, 0.24, BREW.body);
    const onward = game.path.find(({ enteredAt }) => enteredAt === at);
    if (onward) burst(at, onward.cell, 0.24, BREW.body);
  }
  const head = game.path.at(-1);
  if (head?.pumped) burst(head.enteredAt, head.cell, 0.24, "#e2572b");
  painter.opacity = 1;
}
