// The deduction that was there to be seen at some moment of a solved game.

import { illustrate } from "../illustrate.js";
import { teach } from "../teach.js";
import { gameAfter } from "./trace.js";

/**
 * @import { ShownStep } from "../illustrate.js"
 * @import { Trace } from "./trace.js"
 * @typedef {ShownStep & {wasRight: boolean}} Deduction `wasRight` if its tile needed no turn, and
 *   only opened the way to one that did
 */

/** The reasons that take more than a glance at a tile's sides, easiest first. */
const DEEPER = ["ends", "loop", "cut-off", "what-if", "search", "choice"];

/**
 * The first thing to see on the way to a tile, given those that the player had set for good. The
 * teacher's own next step may lie anywhere, and would say nothing of what this player looked at.
 * @param {Trace} traced
 * @param {number} solutions how many the board has
 * @param {number} index how many moves had been made
 * @param {number} goal a cell that then lay wrongly
 * @returns {Deduction}
 */
export function deductionAt(traced, solutions, index, goal) {
  const { board, solution, lastTurned, firstTouched } = traced;
  const { tiles } = gameAfter(traced.replay, index);
  const given = [...tiles.keys()].filter(
    (cell) => firstTouched[cell] < index && lastTurned[cell] < index,
  );
  const settled = new Map(given.map((cell) => [cell, solution[cell]]));
  /** In the teacher's order. @type {Map<number, ShownStep>} */
  const steps = new Map();
  for (const step of teach(board, { solutions, solution }, tiles, given)) {
    steps.set(step.cell, illustrate(board, step, settled));
    if (step.cell === goal) break;
    settled.set(step.cell, step.way);
  }
  /** @param {ShownStep} step */
  const liesWrongly = ({ cell, way }) => tiles[cell] !== way;
  const [first] = stepsTowards(goal, steps).filter(liesWrongly);
  const hardest = stepsTowards(first.cell, steps).reduce((hardest, step) =>
    DEEPER.indexOf(step.reason) >= DEEPER.indexOf(hardest.reason) ? step : hardest,
  );
  return { ...hardest, wasRight: !liesWrongly(hardest) };
}

/**
 * A cell's step, after all those that it rests on.
 * @type {(goal: number, steps: Map<number, ShownStep>) => ShownStep[]}
 */
function stepsTowards(goal, steps) {
  const needed = new Set([goal]);
  for (const cell of needed) for (const other of steps.get(cell)?.settled ?? []) needed.add(other);
  return [...steps.values()].filter(({ cell }) => needed.has(cell));
}

/**
 * Of the tiles that lay wrongly after so many moves, the one that was next set for good.
 * @type {(traced: Trace, index: number) => number}
 */
export function nextToBeSet({ replay, solution, lastTurned }, index) {
  const { tiles } = gameAfter(replay, index);
  return [...tiles.keys()]
    .filter((cell) => tiles[cell] !== solution[cell])
    .reduce((next, cell) => (lastTurned[cell] < lastTurned[next] ? cell : next));
}
