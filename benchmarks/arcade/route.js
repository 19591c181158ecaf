// Finds a way through a level of Arcade, and lays it from the level's real queue.

import { beside, CELLS, WIDTH } from "../../frontend/static/rules/level.js";
import { END, PIECES } from "../../frontend/static/rules/pieces.js";
import { CROSS, opposite, SIDES } from "../../frontend/static/rules/tile.js";

const MOST_STEPS = 150;

const distance = (a, b) =>
  Math.abs((a % WIDTH) - (b % WIDTH)) + Math.abs(Math.floor(a / WIDTH) - Math.floor(b / WIDTH));

const countCells = (route) => new Set(route.map(({ cell }) => cell)).size;
export const hasFiveCrossings = (route) => route.length - countCells(route) >= 5;
/** For a level with only a tank on it. */
export const fillsTable = (route) => countCells(route) === CELLS - 1;

/**
 * The passages of a pipe that clears the level and that `accepts`, or null. A search that has
 * lost its way starts again, in another order.
 */
export function findRoute(game, chance, accepts = () => true) {
  const { pieces, goal, end } = game;
  const route = [];
  const taken = new Set([game.tank, ...game.crates]);
  let steps = 0;
  const room = (cell) => SIDES.filter((side) => isFree(beside(cell, side))).length;
  const isFree = (cell) => cell >= 0 && !taken.has(cell);

  function cross(cell, from) {
    const [first, second] = route.filter((passage) => passage.cell === cell);
    if (!first || second || pieces[cell] || first.to !== opposite(first.from)) return false;
    return follow(cell, from, opposite(from));
  }

  function follow(cell, from, to) {
    route.push({ cell, from, to });
    if (extend(game.beyond(cell, to), opposite(to))) return true;
    route.pop();
    return false;
  }

  function extend(cell, from) {
    const isLong = route.length >= goal;
    if (isLong && (end < 0 || pieces[cell] === END + from) && accepts(route)) return true;
    if (cell < 0 || steps++ > MOST_STEPS) return false;
    if (taken.has(cell)) return cross(cell, from);
    const ways = pieces[cell] ? [PIECES[pieces[cell]].channels[from]] : chance.shuffle([...SIDES]);
    if (end >= 0 && route.length + distance(cell, end) >= goal)
      ways.sort((a, b) => distance(beside(cell, a), end) - distance(beside(cell, b), end));
    taken.add(cell);
    // Hugging what is laid already leaves no cell cut off.
    if (accepts === fillsTable) ways.sort((a, b) => room(beside(cell, a)) - room(beside(cell, b)));
    if (ways.some((to) => to && to !== from && follow(cell, from, to))) return true;
    taken.delete(cell);
    return false;
  }

  for (let tries = 0; tries < 3000; tries++, steps = 0)
    if (extend(beside(game.tank, game.facing), opposite(game.facing))) return route;
  return null;
}

/** Each cell to lay on, in turn. A piece that fits nowhere goes where it will be laid over. */
export function* layRoute(game, route) {
  const byCell = new Map();
  for (const passage of route)
    byCell.set(passage.cell, { ...passage, isCross: byCell.has(passage.cell) });
  const wanted = [...byCell.values()].filter(({ cell }) => !game.fixed.has(cell));
  while (wanted.length) {
    const [piece] = game.queue;
    const index = wanted.findIndex(({ from, to, isCross }) =>
      isCross ? piece === CROSS : PIECES[piece].channels[from] === to,
    );
    yield (index < 0 ? wanted.at(-1) : wanted.splice(index, 1)[0]).cell;
  }
}

/**
 * Clears the level on the table with a move every `gap` milliseconds, pours and speeds up, and
 * runs on to the next level. It gives the moves, which the rules have all taken.
 */
export function clearLevel(game, route, gap) {
  const moves = [];
  const make = (...rest) => {
    const move = [game.time + gap, ...rest];
    if (game.apply(move)) moves.push(move);
  };
  const { level } = game;
  if (game.isDrop) for (let cell = 0; cell < CELLS / 2; cell++) make("lay", cell);
  else for (const cell of layRoute(game, route)) make("lay", cell);
  make("pour");
  make("pour");
  while (!game.over && game.level === level)
    game.advance(game.bonus ? game.nextLevelAt : game.path.at(-1).leavesAt);
  return moves;
}
