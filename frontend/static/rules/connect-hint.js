import { distances } from "./board.js";
import { solve } from "./solve.js";
import { turnsBetween } from "./tile.js";

/**
 * Pipe Connect's hint: of the tiles that the cheapest solution still turns, the one fewest steps
 * from the source along its pipes. Null if the board is solved or cannot be.
 * @param {import("./board.js").Board} board
 * @param {number[]} tiles
 */
export function connectHint(board, tiles) {
  const { solution } = solve(board, tiles);
  if (!solution) return null;
  const steps = distances(board, solution);
  const wrong = [...tiles.keys()].filter((cell) => tiles[cell] !== solution[cell]);
  if (!wrong.length) return null;
  const cell = wrong.reduce((best, other) => (steps[other] < steps[best] ? other : best));
  return { cell, turns: turnsBetween(tiles[cell], solution[cell]) };
}
