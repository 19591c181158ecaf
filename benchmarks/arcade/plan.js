// How the simulated player sees the next few cells of its pipe.

import { CELLS, WIDTH } from "../../frontend/static/rules/level.js";
import { END, PIECES } from "../../frontend/static/rules/pieces.js";
import { CROSS, opposite, SIDES } from "../../frontend/static/rules/tile.js";

const BACK = Array.from({ length: 9 }, (_, side) => opposite(side));
/** Each piece further on matters this much less, since the plan may change by then. */
const FADING = 0.8;
export const DOOMED = -500;

const distance = (a, b) =>
  Math.abs((a % WIDTH) - (b % WIDTH)) + Math.abs(Math.floor(a / WIDTH) - Math.floor(b / WIDTH));

/**
 * The best way on from the open end, or from `undo` pieces before it.
 * Its steps are the cells that need a piece, each with the index of one in `hand`, or -1.
 */
export function plan(game, hand, { depth, greedy }, undo) {
  const { pieces, fixed, goal, end } = game;
  const beyond = [];
  for (const side of SIDES) beyond[side] = pieces.map((_, cell) => game.beyond(cell, side));
  const open = game.lookAhead();
  const kept = open.ahead.slice(0, Math.max(0, open.ahead.length - undo));
  const start = open.ahead[kept.length] ?? { cell: open.into, from: BACK[open.side] };
  const passes = [...game.passes];
  for (const { cell } of kept) passes[cell]++;
  for (const cell of [game.tank, ...game.crates]) passes[cell] = 2;
  const table = [...pieces];
  const doubtful = new Set(open.ahead.slice(kept.length).map(({ cell }) => cell));
  const prizes = greedy ? [...fixed.keys()].filter((cell) => cell !== end) : [];
  const used = hand.map(() => false);
  const steps = [];
  let best = { value: -Infinity, steps: [] };

  /** How many cells the pipe could still reach, and how far off the end piece is. */
  function survey(first, entry) {
    const tried = new Int8Array(4 * CELLS);
    const queue = [[first, entry, 0]];
    const seen = new Set();
    let toEnd = -1;
    for (const [cell, from, count] of queue) {
      if (cell < 0) continue;
      if (table[cell] === END + from && toEnd < 0) toEnd = count;
      const place = 4 * cell + SIDES.indexOf(from);
      const isSet = passes[cell] || fixed.has(cell);
      if (tried[place] || passes[cell] > 1 || (isSet && !mayEnter(cell, from))) continue;
      if (!isSet && seen.has(cell)) continue;
      tried[place] = 1;
      seen.add(cell);
      if (end < 0 && seen.size > 20) break;
      for (const to of isSet ? [PIECES[table[cell]].channels[from]] : SIDES)
        if (to !== from) queue.push([beyond[to][cell], BACK[to], count + 1]);
    }
    return { room: seen.size, toEnd };
  }

  const mayEnter = (cell, from) =>
    PIECES[table[cell]].channels[from] && (!passes[cell] || table[cell] === CROSS);

  function consider(value) {
    if (value > best.value) best = { value, steps: [...steps] };
  }

  /** Judges where a way ends. It only takes away, so most ways need no survey. */
  function judge(cell, from, length, value) {
    const left = prizes.filter((prize) => !passes[prize]);
    if (left.length) value -= 0.16 * depth * Math.min(...left.map((at) => distance(at, cell)));
    if (value <= best.value) return;
    const { room, toEnd } = survey(cell, from);
    const short = goal - length;
    if (room < Math.min(short, 20) || (end >= 0 && toEnd < 0)) value += 2 * DOOMED + length;
    value -= 2 * Math.max(0, 10 - room);
    if (end >= 0) value -= 4 * Math.max(0, toEnd - Math.max(0, short));
    consider(value);
  }

  function follow(cell, to, length, value, weight) {
    const next = beyond[to][cell];
    if (greedy && distance(cell, next) > 1 && next >= 0) value += 2;
    passes[cell]++;
    extend(next, BACK[to], length + 1, value, weight);
    passes[cell]--;
  }

  function extend(cell, from, length, value, weight) {
    if (cell >= 0 && table[cell] === END + from && length >= goal) return consider(value + 60);
    if (cell < 0 || passes[cell] > 1) return judge(cell, from, length, value);
    const [isSet, fits] = [passes[cell] || fixed.has(cell), mayEnter(cell, from)];
    if (fits) {
      const { channels, points } = PIECES[table[cell]];
      const prize = greedy ? (passes[cell] ? 5 * (depth - 2) : (depth * (points - 50)) / 200) : 0;
      follow(cell, channels[from], length, value + weight * 9 + prize, weight);
      if (isSet || !doubtful.has(cell)) return;
    }
    if (isSet || steps.length === depth) return judge(cell, from, length, value);
    const there = table[cell];
    for (const to of SIDES) {
      if (to === from) continue;
      const index = hand.findIndex((piece, at) => !used[at] && PIECES[piece].channels[from] === to);
      // A piece in sight is worth more the sooner it comes. One that is not must be waited for.
      const worth = (index < 0 ? -6 : 7 - 1.2 * Math.max(0, index - 1)) - (there ? 4 : 0);
      table[cell] = index < 0 ? from | to : hand[index];
      if (index >= 0) used[index] = true;
      steps.push({ cell, index });
      follow(cell, to, length, value + weight * worth, weight * FADING);
      steps.pop();
      if (index >= 0) used[index] = false;
    }
    table[cell] = there;
  }

  extend(start.cell, start.from, game.path.length + kept.length, 0, 1);
  return best;
}

/** The empty cell that is least in the way, or failing that any that takes a piece. */
export function dump(game, avoided) {
  let [best, farthest] = [-1, -Infinity];
  for (let cell = 0; cell < CELLS; cell++) {
    if (!game.canLay(cell) || avoided.includes(cell)) continue;
    const away = Math.min(5, ...avoided.map((other) => distance(cell, other)));
    const worth = away - (game.pieces[cell] ? 2 : 0);
    if (worth > farthest) [best, farthest] = [cell, worth];
  }
  return best;
}
