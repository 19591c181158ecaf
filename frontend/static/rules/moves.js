import { MOVE_LIMIT, ReplayError } from "./game.js";

/**
 * Checks only the shape of some moves, and returns them.
 * @param {Record<string, boolean>} kinds a game's `MOVES`
 * @param {unknown} moves
 * @returns {import("./game.js").Move[]}
 */
export function checkShapes(kinds, moves) {
  if (!Array.isArray(moves)) throw new ReplayError("The moves must be a list.");
  if (moves.length > MOVE_LIMIT) {
    throw new ReplayError(`Too many moves: a game can have ${MOVE_LIMIT} at most.`);
  }
  moves.forEach((move, index) => {
    const fault = findFault(kinds, move);
    if (fault) throw new ReplayError(`Move ${index} ${fault}.`);
  });
  return moves;
}

/**
 * @param {Record<string, boolean>} kinds
 * @param {unknown} move
 */
function findFault(kinds, move) {
  if (!Array.isArray(move) || move.length > 3 || typeof move[1] !== "string") {
    return "must be [time, kind] or [time, kind, cell]";
  }
  const [time, kind, cell = 0] = move;
  if (!Number.isSafeInteger(time)) return "has a time that is not a whole number within 2^53";
  if (!Number.isSafeInteger(cell)) return "has a cell that is not a whole number within 2^53";
  if (kinds[kind] === true && move.length < 3) return `(${kind}) needs a cell`;
  if (kinds[kind] === false && move.length > 2) return `(${kind}) takes no cell`;
  return "";
}
