/** Comparing two saves by their logs and game clocks. No device's clock has a say. */

import { hashOf } from "../lib/hash.js";
import { definitionOf } from "../rules/definitions.js";

/**
 * @import { Move } from "../rules/game.js"
 * @import { Save } from "./saves.js"
 */

/** @type {(moves: Move[], earlier: Move[]) => boolean} */
export const startsWith = (moves, earlier) =>
  JSON.stringify(moves.slice(0, earlier.length)) === JSON.stringify(earlier);

/** @type {(save: Save) => string} */
export function dealOf({ replay }) {
  const { game, board, seed, mode, speed, version, moves: _, ...others } = replay;
  if (version > 1) Object.assign(others, { version });
  // Sorted, since the database may give a header's fields back in another order.
  return [game, board ?? seed, mode, speed, ...Object.entries(others).sort()].join();
}

/**
 * A short stand-in for a save's log. Devices store it, so it must never change.
 * @type {(save: Save) => string}
 */
export const logMark = (save) =>
  `${save.replay.moves.length}:${hashOf(dealOf(save) + JSON.stringify(save.replay.moves))}`;

/**
 * Whether a save's log is the earlier one's, perhaps with more moves.
 * @type {(save: Save, earlier: Save) => boolean}
 */
export const continues = (save, earlier) =>
  dealOf(save) === dealOf(earlier) && startsWith(save.replay.moves, earlier.replay.moves);

/** @type {(one: Save, other: Save) => boolean} */
export const haveParted = (one, other) => !continues(one, other) && !continues(other, one);

/**
 * Of two saves that have not parted: the longer log, then the later game clock.
 * @type {(save: Save, other: Save) => boolean}
 */
export const isFurther = (save, other) =>
  (save.replay.moves.length - other.replay.moves.length ||
    save.clock - other.clock ||
    Number(!!save.closed) - Number(!!other.closed)) > 0;

const [FINISHED, UNTOUCHED, UNDER_WAY] = [0, 1, 2];

/** @type {(save: Save) => number} */
const stageOf = ({ over, replay, run }) =>
  over ? FINISHED : replay.moves.length || run ? UNDER_WAY : UNTOUCHED;

/**
 * Which of two saves a slot keeps, or null if only the player can say.
 * @type {(ours: Save, theirs: Save) => Save | null}
 */
export function whichToKeep(ours, theirs) {
  if (!haveParted(ours, theirs)) return isFurther(theirs, ours) ? theirs : ours;
  // A game that never waits could not be taken up again once it was put aside.
  if (!definitionOf(ours.replay.game)?.can.pause) return ours;
  const stages = [stageOf(ours), stageOf(theirs)];
  const areRivals = stages[0] === stages[1] || dealOf(ours) === dealOf(theirs);
  if (areRivals && stages.includes(UNDER_WAY)) return null;
  return stages[0] > stages[1] ? ours : theirs;
}
