// Deduction at speed, for the solver, the dealer and grades. No rule here depends on the order of
// work, so `teach.js` reaches just as far. A stronger or weaker rule changes what seeds deal.

import { Budget } from "./budget.js";
import { findGroups } from "./graph.js";
import { countWays, unknownSides } from "./ways.js";

/**
 * @typedef {import("./knowledge.js").Knowledge} Knowledge
 * @typedef {(known: Knowledge, cell: number) => number} Rule gives the options that a cell keeps
 */

/** Walls, neighbours and dead ends. */
export const EASY = 0;
/** Also loops and cut-off groups. */
export const MEDIUM = 1;
/** Also short what-ifs. */
export const HARD = 2;

const WHAT_IF_STEPS = 30;

/** @type {Rule} */
const soundOptions = (known, cell) => known.soundOptions(cell);

/**
 * Learns all that a level's rules can tell about `cells`. Returns false if there is no solution.
 * @param {Knowledge} known
 * @param {number[]} cells
 * @param {number} level
 */
export function deduce(known, cells, level, budget = new Budget(Infinity)) {
  if (!spread(known, cells.slice())) return false;
  /** @type {Rule} */
  const tested = (known, cell) => testedOptions(known, cell, budget);
  for (let rule = MEDIUM; rule <= level; ) {
    cells = known.unsettled(cells);
    budget.spend(cells.length);
    const learnt = sweep(known, cells, rule === HARD ? tested : soundOptions);
    if (learnt < 0) return false;
    rule = learnt ? MEDIUM : rule + 1;
  }
  return true;
}

/**
 * Whether turning a cell one way soon goes wrong, looking only at the tiles of `area`.
 * @param {Knowledge} known
 * @param {number} cell
 * @param {number} way
 * @param {number[]} area
 */
export function goesWrong(known, cell, way, area) {
  const trial = known.trial();
  /** @type {number[]} */
  const changed = [];
  if (!trial.lay(cell, way, changed) || !spread(trial, changed, area)) return true;
  let learnt = 1;
  while (learnt > 0) learnt = sweep(trial, area, soundOptions, area);
  return learnt < 0;
}

/**
 * The tiles within two steps of a cell, nearest first: as far as a short what-if looks.
 * @param {Knowledge} known
 * @param {number} cell
 */
export function nearby(known, cell) {
  const area = known.beyond(cell);
  for (const near of area.slice()) {
    for (const far of known.beyond(near)) {
      if (far !== cell && !area.includes(far)) area.push(far);
    }
  }
  return area;
}

/**
 * The two ways left to a tile, or none if it has more or fewer. Only such tiles get a what-if.
 * @param {Knowledge} known
 * @param {number} cell
 */
export function eitherWay(known, cell) {
  return countWays(known.options(cell)) === 2 ? known.listOptions(cell) : [];
}

/**
 * The unsettled ones of `cells`, in patches that are held together by unknown sides.
 * @param {Knowledge} known
 * @param {number[]} cells
 */
export const findPatches = (known, cells) =>
  findGroups(known.unsettled(cells), (cell) => known.beyond(cell, unknownSides(known.facts[cell])));

/**
 * Passes facts from tile to tile until none is new. Returns false at a contradiction.
 * @param {Knowledge} known
 * @param {number[]} changed
 * @param {number[]} [area]
 */
function spread(known, changed, area) {
  for (let cell = changed.pop(); cell !== undefined; cell = changed.pop()) {
    if (area && !area.includes(cell)) continue;
    if (!known.narrow(cell, known.options(cell), changed)) return false;
  }
  return true;
}

/**
 * Applies a rule to each unsettled cell. Returns how often it helped, or -1 at a contradiction.
 * @param {Knowledge} known
 * @param {number[]} cells
 * @param {Rule} rule
 * @param {number[]} [area]
 */
function sweep(known, cells, rule, area) {
  /** @type {number[]} */
  const changed = [];
  let learnt = 0;
  for (const cell of cells) {
    if (!unknownSides(known.facts[cell])) continue;
    if (!known.narrow(cell, rule(known, cell), changed)) return -1;
    if (changed.length) learnt++;
    if (!spread(known, changed, area)) return -1;
  }
  return learnt;
}

/**
 * @param {Knowledge} known
 * @param {number} cell
 * @param {Budget} budget
 */
function testedOptions(known, cell, budget) {
  for (const way of eitherWay(known, cell)) {
    budget.spend(WHAT_IF_STEPS + known.copyingSteps);
    if (goesWrong(known, cell, way, nearby(known, cell)))
      return known.options(cell) ^ known.shapes[cell].only(way);
  }
  return known.options(cell);
}
