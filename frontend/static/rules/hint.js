// The hints of Classic and Wrap, and "Show me how".

import { deduce, HARD } from "./deduce.js";
import { illustrate } from "./illustrate.js";
import { Knowledge } from "./knowledge.js";
import { solve } from "./solve.js";
import { teach } from "./teach.js";
import { turnsBetween } from "./tile.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./illustrate.js").ShownStep} Step
 * @typedef {Omit<Step, "reason"> & {reason: Step["reason"] | "lock" | "locks",
 *   moves: [kind: string, cell: number][]}} Hint
 */

/**
 * The fewest moves that turn a tile by some clockwise steps.
 * @type {(steps: number, sides: number) => string[]}
 */
function turnKinds(steps, sides) {
  if (2 * steps === sides) return ["half"];
  return 2 * steps < sides ? Array(steps).fill("cw") : Array(sides - steps).fill("ccw");
}

/**
 * A wrong lock, or else the first deduction that ends at a tile now turned wrongly. Null if the
 * board is solved or cannot be. Throws a TooHardError.
 * @param {Board} board
 * @param {number[]} tiles
 * @param {boolean[]} locked
 * @returns {Hint | null}
 */
export function nextHint(board, tiles, locked = []) {
  const { solutions, solution, fewestTurns } = solve(board, tiles, locked);
  if (!solution || !fewestTurns) return null;
  const moved = [...tiles.keys()].filter((cell) => locked[cell] && tiles[cell] !== solution[cell]);
  if (moved.length) {
    const wrong = solutions === 1 ? moved[0] : moved.find(isRuledOut(board, tiles));
    const cell = wrong ?? moved[0];
    const reason = wrong === undefined ? "locks" : "lock";
    const way = tiles[cell];
    const shown = { at: cell, ideas: [], because: [], settled: [], walls: 0 };
    return { cell, way, reason, ...shown, moves: [["lock", cell]] };
  }
  const settled = new Map();
  for (const step of teach(board, { solutions, solution }, tiles)) {
    const { cell, way } = step;
    if (tiles[cell] !== way) {
      const sides = board.tiling.sides[cell];
      const kinds = turnKinds(turnsBetween(tiles[cell], way, sides), sides);
      return { ...illustrate(board, step, settled), moves: kinds.map((kind) => [kind, cell]) };
    }
    settled.set(step.cell, step.way);
  }
  return null;
}

/**
 * A step for every tile, in the order in which a person could find them. Of several solutions it
 * leads to the one nearest to `tiles`. Empty if there is none. Throws a TooHardError.
 * @param {Board} board
 */
export function deductions(board, tiles = board.tiles) {
  const { solutions, solution } = solve(board, tiles);
  if (!solution) return [];
  const settled = new Map();
  return Array.from(teach(board, { solutions, solution }), (step) => {
    const shown = illustrate(board, step, settled);
    settled.set(step.cell, step.way);
    return shown;
  });
}

/**
 * Tells of a cell whether deduction shows that no solution has it as it lies.
 * @param {Board} board
 * @param {number[]} tiles
 * @returns {(cell: number) => boolean}
 */
function isRuledOut(board, tiles) {
  const known = Knowledge.of(board);
  deduce(known, [...tiles.keys()], HARD);
  return (cell) => !known.listOptions(cell).includes(tiles[cell]);
}
