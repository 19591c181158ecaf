// Checks the teacher on a JSON list of game IDs, and prints how many solutions each has.

import { readFileSync } from "node:fs";
import { parseBoard } from "../../frontend/static/rules/board.js";
import { Chance } from "../../frontend/static/rules/chance.js";
import { allSolutions, checkDeductions, followHints } from "../frontend/rules/checks.js";

const counts = JSON.parse(readFileSync(0, "utf8")).map((id, seed) => {
  const board = parseBoard(id);
  const solutions = allSolutions(board);
  checkDeductions(board, solutions);
  if (solutions.length) followHints(board, solutions, new Chance(seed));
  return Math.min(solutions.length, 2);
});
console.log(JSON.stringify(counts));
