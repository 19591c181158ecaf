// The coach's work, in processor time. `node benchmarks/coach.js`

import { parseBoard } from "../frontend/static/rules/board.js";
import { costsOf, dealPractice, KINDS, review } from "../frontend/static/rules/coach/review.js";
import { dealGraded } from "../frontend/static/rules/grade.js";
import { solve } from "../frontend/static/rules/solve.js";
import { turnsBetween } from "../frontend/static/rules/tile.js";
import { cpuMilliseconds, report } from "./figures.js";

/** A slow solve of 12×12 in reading order, in which every 30th wrong tile is first locked. */
function slowSolve(seed) {
  const order = { width: 12, height: 12, wrap: seed % 2 > 0, grade: "hard", seed };
  const { board } = dealGraded(order);
  const { tiles } = parseBoard(board);
  const { solution } = solve(parseBoard(board));
  const wrong = [...tiles.keys()].filter((cell) => tiles[cell] !== solution[cell]);
  const moves = wrong.flatMap((cell, index) => [
    ...Array(index % 30 ? 0 : 2).fill(["lock", cell]),
    ...Array(turnsBetween(tiles[cell], solution[cell], 4)).fill(["cw", cell]),
  ]);
  const timed = moves.map((move, index) => [2000 * index + ((index * 37) % 500), ...move]);
  return { version: 1, game: "pipes", board, moves: timed };
}

const replays = Array.from({ length: 20 }, (_, seed) => slowSolve(seed));
const times = replays.map((replay) => cpuMilliseconds(() => review(replay)));
report("A review of Hard 12x12, the slowest of 20", Math.max(...times), 200, "ms");
report(
  "The costs of those 20",
  cpuMilliseconds(() => costsOf(replays)),
  2000,
  "ms",
);
const deals = Object.keys(KINDS).flatMap((kind) =>
  [1, 2, 3, 4, 5].map((seed) => cpuMilliseconds(() => dealPractice(kind, seed * 100_000))),
);
report("A practice board, the slowest of 35", Math.max(...deals), 1000, "ms");
