// Taking in a board from elsewhere to play it.

import { gettext } from "../lib/messages.js";
import { formatBoard } from "./board.js";
import { ReplayError } from "./game.js";
import { grade } from "./grade.js";
import { readBoard } from "./read.js";
import { solve } from "./solve.js";

/**
 * The game ID of a pasted board, with how many solutions it has (2 for more) and its grade, if
 * deduction solves it. Throws a ReplayError that names the cause if it cannot be played.
 * @param {string} text
 */
export function openBoard(text) {
  const board = readBoard(text);
  const { solutions } = solve(board);
  if (!solutions) throw new ReplayError(gettext("The board has no solution."));
  return { board: formatBoard(board), solutions, grade: solutions > 1 ? null : grade(board) };
}
