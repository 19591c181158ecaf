// Which ideas a board has in it, and which it cannot be solved without.

import "./all-grids.js";
import { makeBoard } from "./board.js";
import { grade } from "./grade.js";
import { Knowledge } from "./knowledge.js";
import { SQUARE } from "./tiling.js";
import { isSingle, shut } from "./ways.js";

/**
 * @import { Board } from "./board.js"
 * @import { Step } from "./evidence.js"
 */

/** The teacher's reasons that go without saying, once walls and neighbours are taught. */
const PLAIN = ["cross", "neighbour", "either-way"];

/**
 * Whether walls, neighbours and some of "ends", "loop" and "cut-off" settle every tile.
 * @type {(board: Board, ideas: string[]) => boolean}
 */
export function yieldsTo(board, ideas) {
  const known = Knowledge.of(board);
  if (!ideas.includes("ends")) known.ways = known.shapes.map(({ all }) => all);
  /** @type {number[]} */
  const changed = [];
  do {
    changed.length = 0;
    for (const cell of known.unsettled([...board.tiles.keys()])) {
      const sound = known
        .listOptions(cell)
        .filter((way) => !ideas.includes(known.fault(cell, way)));
      const options = sound.reduce((all, way) => all | known.shapes[cell].only(way), 0);
      known.narrow(cell, options, changed);
    }
  } while (changed.length);
  return known.groups === 1;
}

/**
 * The sides of a cell for which a test of what the grid has beyond them holds.
 * @type {(board: Board, cell: number, test: (other: number) => boolean) => number}
 */
function sidesFacing({ tiling: { beyond, stride, sides } }, cell, test) {
  const others = [...beyond.subarray(stride * cell, stride * cell + sides[cell])];
  return others.reduce((found, other, face) => (test(other) ? found | (1 << face) : found), 0);
}

/**
 * Whether a tile is settled by its walls, and would not be by the board's rim alone.
 * @type {(board: Board, step: Step) => boolean}
 */
function restsOnMoreThanTheRim(board, { cell, reason }) {
  const rim = sidesFacing(board, cell, (other) => other < 0);
  return reason === "wall" && !isSingle(Knowledge.of(board).shapes[cell].fitting(shut(rim)));
}

/** @type {(board: Board, step: Step) => boolean} */
const crossesTheRim = (board, { cell, way }) =>
  Boolean(
    way & sidesFacing(board, cell, (other) => ![1, board.width].includes(Math.abs(other - cell))),
  );

/**
 * Whether one of the teacher's steps is an example of an idea.
 * @type {(idea: string, board: Board, step: Step) => boolean}
 */
export function shows(idea, board, step) {
  if (idea === "wrap") return crossesTheRim(board, step);
  if (idea === "holes" || idea === "inner-walls") return restsOnMoreThanTheRim(board, step);
  return idea === board.grid || idea === "flow" || idea === step.reason;
}

/**
 * All that a player meets in a level: on its board, or in its hints.
 * @type {(board: Board, steps: Step[], isFlow: boolean) => string[]}
 */
export function ideasIn(board, steps, isFlow) {
  const features = {
    wrap: board.wrap,
    holes: board.tiles.includes(0),
    "inner-walls": board.walls.some(Boolean),
    flow: isFlow,
    [board.grid]: board.grid !== SQUARE,
  };
  const reasons = steps.flatMap(({ ideas }) => ideas).filter((idea) => !PLAIN.includes(idea));
  return [...new Set([...reasons, ...Object.keys(features).filter((name) => features[name])])];
}

/**
 * Whether a player who knew only the earlier ideas would be stuck without this one.
 * @type {(idea: string, earlier: string[], board: Board, steps: Step[]) => boolean}
 */
export function needs(idea, earlier, board, steps) {
  if (!steps.some((step) => shows(idea, board, step))) return false;
  if (idea === "what-if") return grade(board) === "hard";
  if (["ends", "loop", "cut-off"].includes(idea)) return !yieldsTo(board, earlier);
  const { width, height, wrap, tiles } = board;
  return idea !== "inner-walls" || !yieldsTo(makeBoard(width, height, wrap, tiles), earlier);
}
