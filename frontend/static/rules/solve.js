// The exact solver: it deduces first, and searches only the parts that deduction leaves open.

import { fitsATree } from "./board.js";
import { Budget } from "./budget.js";
import { deduce, findPatches, HARD, MEDIUM } from "./deduce.js";
import { findGroups, findLoops } from "./graph.js";
import { Knowledge } from "./knowledge.js";
import { turnsBetween } from "./tile.js";
import { countWays, openSides } from "./ways.js";

export { TooHardError } from "./budget.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {{count: number, cost: number, ways: number[][]}} Found how many layouts some cells
 *   have (2 for more), and the cheapest as pairs of cell and way
 * @typedef {{budget: Budget, cost: (cell: number, way: number) => number}} Search
 */

export const STEP_BUDGET = 2000000;
const MAX_DEPTH = 200;
// What trying one way costs, for each cell of its part.
const BRANCH_STEPS = 4;
// Dearer than turning every tile of the biggest board.
const LOCK_COST = 100000;

/**
 * How many solutions a board has (2 for more), and the one that takes the fewest clockwise turns
 * from `tiles`, among those that move the fewest `locked` tiles. Throws a TooHardError.
 * @param {Board} board
 * @param {boolean[]} locked
 * @returns {{solutions: number, fewestTurns: number | null, solution: number[] | null}}
 */
export function solve(board, tiles = board.tiles, locked = [], steps = STEP_BUDGET) {
  /** @type {Search} */
  const search = {
    budget: new Budget(steps),
    cost: (cell, way) =>
      turnsBetween(tiles[cell], way, board.tiling.sides[cell]) +
      (locked[cell] && way !== tiles[cell] ? LOCK_COST : 0),
  };
  const known = Knowledge.of(board);
  const cells = [...tiles.keys()];
  const possible = fitsATree(tiles) && deduce(known, cells, HARD, search.budget);
  const found = possible && complete(search, known, cells, 0);
  if (!found) return { solutions: 0, fewestTurns: null, solution: null };
  const solution = tiles.slice();
  for (const [cell, way] of found.ways) solution[cell] = way;
  return { solutions: found.count, fewestTurns: found.cost % LOCK_COST, solution };
}

/**
 * Settles what deduction left of `cells`, one independent part at a time.
 * @param {Search} search
 * @param {Knowledge} known
 * @param {number[]} cells
 * @param {number} depth
 * @returns {Found | null}
 */
function complete(search, known, cells, depth) {
  const parts = findParts(known, cells);
  const open = new Set(parts.flat());
  const ways = cells
    .filter((cell) => !open.has(cell))
    .map((cell) => [cell, openSides(known.facts[cell])]);
  let cost = ways.reduce((sum, [cell, way]) => sum + search.cost(cell, way), 0);
  let count = 1;
  for (const part of parts) {
    const found = branch(search, known, part, depth + 1);
    if (!found) return null;
    count = Math.max(count, found.count);
    cost += found.cost;
    ways.push(...found.ways);
  }
  return { count, cost, ways };
}

/**
 * Tries each way of the tile that has fewest, the cheapest first.
 * @param {Search} search
 * @param {Knowledge} known
 * @param {number[]} cells
 * @param {number} depth
 */
function branch(search, known, cells, depth) {
  const { budget, cost } = search;
  if (depth > MAX_DEPTH) budget.spend(Infinity);
  const counts = cells.map((cell) => countWays(known.options(cell)));
  const cell = cells[counts.indexOf(Math.min(...counts))];
  /** @type {Found | null} */
  let best = null;
  let count = 0;
  for (const way of known.listOptions(cell).sort((a, b) => cost(cell, a) - cost(cell, b))) {
    budget.spend(BRANCH_STEPS * cells.length + known.copyingSteps);
    const trial = known.copy();
    if (!trial.lay(cell, way) || !deduce(trial, cells, MEDIUM, budget)) continue;
    if (best && count > 1 && leastCost(search, trial, cells) >= best.cost) continue;
    const found = complete(search, trial, cells, depth);
    if (!found) continue;
    count += found.count;
    if (!best || found.cost < best.cost) best = found;
  }
  return best && { ...best, count: Math.min(count, 2) };
}

/**
 * @param {Search} search
 * @param {Knowledge} known
 * @param {number[]} cells
 */
const leastCost = ({ cost }, known, cells) =>
  cells.reduce(
    (sum, cell) => sum + Math.min(...known.listOptions(cell).map((way) => cost(cell, way))),
    0,
  );

/**
 * Splits the unsettled cells into parts that cannot affect each other, smallest first, so that
 * many small ambiguities add up and do not multiply. Two patches belong together only if a loop
 * could run through both, by way of the groups that they touch.
 * @param {Knowledge} known
 * @param {number[]} cells
 */
function findParts(known, cells) {
  const patches = findPatches(known, cells);
  if (patches.length < 2) return patches;
  // A graph in which patch i is node i, and the group that cell c leads is node -1 - c.
  /** @type {Map<number, Set<number>>} */
  const touching = new Map();
  patches.forEach((patch, index) => {
    const groups = new Set(patch.map((cell) => -1 - known.leader(cell)));
    touching.set(index, groups);
    for (const group of groups) touching.set(group, (touching.get(group) ?? new Set()).add(index));
  });
  /** @type {number[][]} */
  const tied = patches.map(() => []);
  for (const loop of findLoops(patches.keys(), (node) => touching.get(node) ?? [])) {
    const [first, ...rest] = loop.filter((node) => node >= 0);
    tied[first].push(...rest);
    for (const index of rest) tied[index].push(first);
  }
  return findGroups(patches.keys(), (index) => tied[index])
    .map((part) => part.flatMap((index) => patches[index]))
    .sort((a, b) => a.length - b.length);
}
