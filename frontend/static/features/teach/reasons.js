// The solver's reasons in words, one sentence each. "Lit" tiles are a step's `because`, and
// "ticked" ones its `settled`.

import { gettext, ngettext } from "../../lib/messages.js";
import { countOpenings } from "../../rules/tile.js";

/** @typedef {import("../../rules/hint.js").Hint} Hint */

/** @type {Record<Exclude<Hint["reason"], "neighbour">, string>} */
const AT_THE_TILE = {
  lock: gettext("This tile is locked, but no solution has it this way."),
  locks: gettext("No solution keeps all of your locks, and the nearest one turns this tile."),
  cross: gettext("A cross is the same every way round, so it is settled from the start."),
  wall: gettext("No pipe can point at a wall, so this tile has only one way to lie."),
  "either-way": gettext(
    "However the lit tiles end up, the sides that they turn to this tile leave it only one way.",
  ),
  ends: gettext(
    "Any other way that fits would join only dead ends, and close them off from the rest.",
  ),
  loop: gettext("Any other way that fits would close a loop through the lit tiles."),
  "cut-off": gettext("Any other way that fits would cut lit tiles off from the rest."),
  "what-if": gettext(
    "Try any other way here, and the lit tiles must leave an open end, close a loop or be cut off.",
  ),
  search: gettext(
    "No short deduction is left, but a long search finds that every other way goes wrong.",
  ),
  choice: gettext(
    "No short deduction is left, so this way is picked from one of the board's solutions.",
  ),
};

/**
 * For an idea that applies at a lit tile, and reaches this one from there.
 * @type {Partial<typeof AT_THE_TILE>}
 */
const NEARBY = {
  ends: gettext(
    "Dead ends among the lit tiles must not close each other off, which leaves this tile only one way to lie.",
  ),
  loop: gettext("The lit tiles must not close a loop, which leaves this tile only one way to lie."),
  "cut-off": gettext(
    "The lit tiles must not be cut off from the rest, which leaves this tile only one way to lie.",
  ),
};

const LOOP_OR_CUT_OFF = gettext(
  "The lit tiles must neither close a loop nor be cut off from the rest, which leaves this tile only one way to lie.",
);
const TWO_ENDS = gettext(
  "Two ends that met would close each other off, which leaves this tile only one way to lie.",
);

/** @param {number} lit */
const byNeighbours = (lit) =>
  ngettext(
    "The lit tile is settled, and only one way of this tile fits it.",
    "The lit tiles are settled, and only one way of this tile fits them.",
    lit,
  );

/** @param {number} lit */
const byNeighboursAndWall = (lit) =>
  ngettext(
    "The lit tile is settled, and only one way of this tile fits it and the wall.",
    "The lit tiles are settled, and only one way of this tile fits them and the wall.",
    lit,
  );

/**
 * Why a hint, or a step of "Show me how", holds.
 * @param {Omit<Hint, "moves">} step
 */
export function explain({ cell, reason, ideas, at, because, walls, way }) {
  const cutsOff = ideas.includes("ends") || ideas.includes("cut-off");
  if (reason !== "what-if" && ideas.includes("loop") && cutsOff) return LOOP_OR_CUT_OFF;
  if (reason === "ends" && at === cell && countOpenings(way) === 1) return TWO_ENDS;
  if (reason === "neighbour") return (walls ? byNeighboursAndWall : byNeighbours)(because.length);
  return (at !== cell && NEARBY[reason]) || AT_THE_TILE[reason];
}

/**
 * Also says what the ticks mean, where the reason does not.
 * @param {Omit<Hint, "moves">} step
 */
export function explainInFull(step) {
  const reason = explain(step);
  const needsKey = step.settled.length && step.reason !== "neighbour";
  return needsKey ? gettext("{reason} Ticked tiles are settled.", { reason }) : reason;
}
