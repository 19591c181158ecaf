// The solver's reasons in words, one sentence each. "Lit" tiles are a step's `because`, and
// "ticked" ones its `settled`.

import { countOpenings } from "../../rules/tile.js";

/** @typedef {import("../../rules/hint.js").Hint} Hint */

const ONE_WAY = "which leaves this tile only one way to lie.";

/** @type {Record<Exclude<Hint["reason"], "neighbour">, string>} */
const AT_THE_TILE = {
  lock: "This tile is locked, but no solution has it this way.",
  locks: "No solution keeps all of your locks, and the nearest one turns this tile.",
  cross: "A cross is the same every way round, so it is settled from the start.",
  wall: "No pipe can point at a wall, so this tile has only one way to lie.",
  "either-way":
    "However the lit tiles end up, the sides that they turn to this tile leave it only one way.",
  ends: "Any other way that fits would join only dead ends, and close them off from the rest.",
  loop: "Any other way that fits would close a loop through the lit tiles.",
  "cut-off": "Any other way that fits would cut lit tiles off from the rest.",
  "what-if":
    "Try any other way here, and the lit tiles must leave an open end, close a loop or be cut off.",
  search: "No short deduction is left, but a long search finds that every other way goes wrong.",
  choice: "No short deduction is left, so this way is picked from one of the board's solutions.",
};

/**
 * For an idea that applies at a lit tile, and reaches this one from there.
 * @type {Partial<typeof AT_THE_TILE>}
 */
const NEARBY = {
  ends: `Dead ends among the lit tiles must not close each other off, ${ONE_WAY}`,
  loop: `The lit tiles must not close a loop, ${ONE_WAY}`,
  "cut-off": `The lit tiles must not be cut off from the rest, ${ONE_WAY}`,
};

const BOTH = `The lit tiles must neither close a loop nor be cut off from the rest, ${ONE_WAY}`;

const UNSOLVED = {
  loop: "Every end is met, but the pipes close a loop.",
  "cut-off": "Every end is met, but some tiles are cut off from the pump.",
  "loop-and-cut-off":
    "Every end is met, but the pipes close a loop and some tiles are cut off from the pump.",
};

/**
 * Why a hint, or a step of "Show me how", holds.
 * @param {Omit<Hint, "moves">} step
 */
export function explain({ cell, reason, ideas, at, because, walls, way }) {
  const cutsOff = ideas.includes("ends") || ideas.includes("cut-off");
  if (reason !== "what-if" && ideas.includes("loop") && cutsOff) return BOTH;
  if (reason === "ends" && at === cell && countOpenings(way) === 1) {
    return `Two ends that met would close each other off, ${ONE_WAY}`;
  }
  if (reason === "neighbour") {
    const [lit, them] = because.length > 1 ? ["tiles are", "them"] : ["tile is", "it"];
    const fits = walls ? `${them} and the wall` : them;
    return `The lit ${lit} settled, and only one way of this tile fits ${fits}.`;
  }
  return (at !== cell && NEARBY[reason]) || AT_THE_TILE[reason];
}

/**
 * Also says what the ticks mean, where the reason does not.
 * @param {Omit<Hint, "moves">} step
 */
export function explainInFull(step) {
  const needsKey = step.settled.length && step.reason !== "neighbour";
  return needsKey ? `${explain(step)} Ticked tiles are settled.` : explain(step);
}

/**
 * Why a board with every end met is not solved, or "" if that is not so.
 * @param {import("../../rules/diagnose.js").Diagnosis} diagnosis
 */
export const explainUnsolved = ({ unsolved }) => unsolved && UNSOLVED[unsolved];
