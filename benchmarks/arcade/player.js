// A simulated player of Arcade, with a person's limits. It sees only the table, the queue of five
// and its reserve. It thinks before each move while the brew runs on, and sometimes misses a cell.

import { Arcade } from "../../frontend/static/rules/arcade/game.js";
import { Chance } from "../../frontend/static/rules/chance.js";
import { beside, WIDTH } from "../../frontend/static/rules/level.js";
import { PIECES } from "../../frontend/static/rules/pieces.js";
import { opposite, SIDES } from "../../frontend/static/rules/tile.js";
import { DOOMED, dump, plan } from "./plan.js";

/**
 * `think` is the mean time for a move in milliseconds, `slips` the share of pieces that land a cell
 * off, `sees` how much of the queue it minds, and `depth` how many pieces ahead it plans.
 */
export const STRENGTHS = {
  weak: { think: 1900, slips: 0.08, sees: 2, depth: 2, holds: false },
  middling: { think: 1200, slips: 0.04, sees: 3, depth: 3, holds: true },
  strong: { think: 700, slips: 0.015, sees: 5, depth: 5, holds: true },
};
/** It builds this far past the goal, if it can, before it speeds up. */
const EXTRA = 6;

/** Plays a game to its end, or until `isDone(game)`, and gives it with its replay. */
export function play(seed, strength, isDone = () => false) {
  const header = { version: 1, game: "rush", mode: "arcade", seed };
  const [game, moves, chance] = [new Arcade(header), [], new Chance(~seed)];
  const random = () => chance.next() / 2 ** 32;
  const style = { greedy: true, hurries: true, ...strength };
  for (let time = 0; !game.over && !isDone(game); ) {
    if (game.bonus) {
      time = game.nextLevelAt;
      game.advance(time);
      continue;
    }
    const { level } = game;
    let [kind, cell] = game.isDrop ? chooseDrop(game, style) : choose(game, style);
    // Swapping is the second half of a choice that the next move completes.
    time += Math.round(style.think * (0.5 + random()) * (kind === "hold" ? 0.5 : 1));
    if (kind === "lay" && random() < style.slips) cell = beside(cell, SIDES[chance.below(4)]);
    const move = kind === "lay" ? [time, kind, cell] : [time, kind];
    game.advance(time);
    if (game.level === level && game.apply(move)) moves.push(move);
  }
  return { game, replay: { ...header, moves } };
}

const hurry = (game, { hurries }) => [hurries && !game.fast ? "pour" : "wait"];

function choose(game, style) {
  const { ahead, into, isAtEnd } = game.lookAhead();
  const spare = game.path.length + ahead.length - game.goal;
  const isSafe = spare >= 0 && (game.end < 0 || isAtEnd);
  if (isSafe && (isAtEnd || spare >= EXTRA || game.fast)) return hurry(game, style);

  const [piece, ...coming] = game.queue.slice(0, style.sees);
  const hand = game.reserve ? [piece, game.reserve, ...coming] : [piece, ...coming];
  // Nobody goes out of their way with the brew at their heels.
  const hasLead = game.phase === "countdown" || ahead.length >= 2;
  const mood = { ...style, greedy: style.greedy && hasLead };
  let way = plan(game, hand, mood, 0);
  for (const undo of isSafe ? [] : [2, 6])
    if (way.value < DOOMED) way = plan(game, hand, mood, undo);
  if (!way.steps.length) return isSafe ? hurry(game, style) : ["wait"];

  const step = way.steps.find(({ index }) => index === 0 || (index === 1 && game.reserve));
  if (step) return step.index ? ["hold"] : ["lay", step.cell];
  if (style.holds && !game.reserve) return ["hold"];
  const needed = [...ahead, ...way.steps].map(({ cell }) => cell);
  return ["lay", dump(game, [...needed, into, ...(game.end < 0 ? [] : [game.end])])];
}

/** In a bonus round it adds to the pipe, builds up to its open end, or drops far away. */
function chooseDrop(game, style) {
  const { into, side } = game.lookAhead();
  if (into < 0 || game.pieces[into] || into === game.tank) return hurry(game, style);
  if (game.landing(into) !== into) return ["lay", into];
  const leadsOn = (piece) => {
    const to = PIECES[piece].channels[opposite(side)];
    const next = to ? beside(into, to) : -1;
    if (next < 0 || next === game.tank) return false;
    return !game.pieces[next] || PIECES[game.pieces[next]].channels[opposite(to)];
  };
  if (leadsOn(game.queue[0])) return ["lay", into];
  if (style.holds && (!game.reserve || leadsOn(game.reserve))) return ["hold"];
  const away = (column) => Math.abs(column - (into % WIDTH));
  const columns = [...Array(WIDTH).keys()].filter((column) => game.canLay(column));
  return ["lay", columns.sort((a, b) => away(b) - away(a))[0]];
}
