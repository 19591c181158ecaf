// The coach: where one game's time went, and which kinds of reasoning cost most across games.

import { parseBoard } from "../board.js";
import { ReplayError } from "../game.js";
import { countSteps, dealGraded } from "../grade.js";
import { needs } from "../ideas.js";
import { solve } from "../solve.js";
import { teach } from "../teach.js";
import { deductionAt, nextToBeSet } from "./deduction.js";
import { trace } from "./trace.js";

/**
 * @import { Replay } from "../game.js"
 * @import { Deduction } from "./deduction.js"
 * @import { Moment, Slip, Trace } from "./trace.js"
 *
 * @typedef {object} Review
 * @property {number} time
 * @property {number} turns all that were made, before a restart too
 * @property {number} fewest turning either way
 * @property {number[]} spent by cell: the time that led up to the moves on it
 * @property {(Moment & {deduction: Deduction})[]} stalls the longest first
 * @property {(Slip & {way: number, deduction: Deduction})[]} slips in the order that they were made
 *
 * @typedef {{kind: string, time: number, stalls: number}} Cost
 */

/** A shorter pause is only the hand on its way. */
const SHORTEST_STALL = 1500;
/** After this long, the player was probably not looking. */
const LONGEST_CHARGED = 60_000;
const [STALLS_SHOWN, STALLS_CHARGED] = [3, 10];
/** Each takes a run of the teacher. A swipe over a whole big board could lock thousands. */
const MOST_SLIPS = 50;
const PRACTICE_SIDE = 7;
const BEYOND_A_GLANCE = ["ends", "loop", "cut-off"];

/** The kinds of reasoning that can be practised, each with the grade of its boards. */
export const KINDS = {
  wall: "easy",
  neighbour: "easy",
  "either-way": "easy",
  ends: "easy",
  loop: "medium",
  "cut-off": "medium",
  "what-if": "hard",
};

/** @type {(traced: Trace, solutions: number, most: number) => Review["stalls"]} */
const longestStalls = (traced, solutions, most) =>
  traced.pauses
    .filter(({ length }) => length >= SHORTEST_STALL)
    .sort((one, other) => other.length - one.length)
    .slice(0, most)
    .map((pause) => {
      const goal = nextToBeSet(traced, pause.index);
      return { ...pause, deduction: deductionAt(traced, solutions, pause.index, goal) };
    });

/**
 * On a board with several solutions, a lock that was given up may have suited another.
 * @type {(traced: Trace, slip: Slip) => boolean}
 */
function suitsNoSolution({ board }, { cell, tile }) {
  const tiles = board.tiles.map((dealt, other) => (other === cell ? tile : dealt));
  const locked = tiles.map((_, other) => other === cell);
  return solve(board, tiles, locked).solution?.[cell] !== tile;
}

/**
 * Throws a ReplayError unless the game is a solved one of Pipes or Flow, or a TooHardError.
 * @type {(replay: Replay) => Review}
 */
export function review(replay) {
  const traced = trace(replay);
  const { board, solution, time, turns, spent } = traced;
  const { solutions } = solve(board);
  const slips = traced.slips
    .slice(0, MOST_SLIPS)
    .filter((slip) => solutions === 1 || suitsNoSolution(traced, slip))
    .map((slip) => ({
      ...slip,
      way: solution[slip.cell],
      deduction: deductionAt(traced, solutions, slip.index, slip.cell),
    }));
  const stalls = longestStalls(traced, solutions, STALLS_SHOWN);
  return { time, turns, fewest: countSteps(board, solution), spent, stalls, slips };
}

/**
 * A game that cannot be reviewed has none, so that it does not spoil the others.
 * @param {Replay} replay
 */
function chargedStalls(replay) {
  try {
    const traced = trace(replay);
    return longestStalls(traced, solve(traced.board).solutions, STALLS_CHARGED);
  } catch (error) {
    if (error instanceof ReplayError) return [];
    throw error;
  }
}

/**
 * The time that some solved games stalled, by the reasoning that ended each stall. Costliest first.
 * @type {(replays: Replay[]) => Cost[]}
 */
export function costsOf(replays) {
  const stalls = replays.flatMap(chargedStalls);
  const costs = Object.keys(KINDS).map((kind) => {
    const own = stalls.filter(({ deduction }) => deduction.reason === kind);
    const time = own.reduce((sum, { length }) => sum + Math.min(length, LONGEST_CHARGED), 0);
    return { kind, time, stalls: own.length };
  });
  return costs.filter(({ time }) => time).sort((one, other) => other.time - one.time);
}

/**
 * The game ID of a board that needs a kind of reasoning.
 * @type {(kind: keyof typeof KINDS, seed: number) => string}
 */
export function dealPractice(kind, seed) {
  const others = kind === "ends" ? [] : BEYOND_A_GLANCE.filter((idea) => idea !== kind);
  const order = { width: PRACTICE_SIDE, height: PRACTICE_SIDE, grade: KINDS[kind] };
  for (let next = seed; ; next++) {
    const dealt = dealGraded({ ...order, seed: next >>> 0 }).board;
    const board = parseBoard(dealt);
    const solution = solve(board).solution ?? [];
    if (needs(kind, others, board, [...teach(board, { solutions: 1, solution })])) return dealt;
  }
}
