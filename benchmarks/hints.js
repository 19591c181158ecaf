// Hints, asked for on the way to solving dealt boards, in processor time.
// `node benchmarks/hints.js`

import { clockwise, parseBoard } from "../frontend/static/rules/board.js";
import { connectHint } from "../frontend/static/rules/connect-hint.js";
import { dealBoard } from "../frontend/static/rules/deal.js";
import { dealGraded } from "../frontend/static/rules/grade.js";
import { GRIDS } from "../frontend/static/rules/grids.js";
import { nextHint } from "../frontend/static/rules/hint.js";
import { cpuMilliseconds, report, sizeFor } from "./figures.js";

/** Times each call of `follow`, which makes one hinted move or returns false. */
function measure(what, target, boards, follow) {
  const times = [];
  for (const board of boards) {
    const tiles = board.tiles.slice();
    for (let more = true; more; ) {
      times.push(cpuMilliseconds(() => (more = follow(board, tiles))));
    }
  }
  times.sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.99].map((share) => times[Math.floor(share * times.length)]);
  report(`${what}, median ${median.toFixed(2)} ms, 99th percentile`, slow, target, "ms");
}

function followConnect(board, tiles) {
  const hint = connectHint(board, tiles);
  if (hint) tiles[hint.cell] = clockwise(tiles[hint.cell]);
  return !!hint;
}

function followTeacher(board, tiles) {
  const hint = nextHint(board, tiles);
  if (hint) tiles[hint.cell] = hint.way;
  return !!hint;
}

const dealt = (count, order) =>
  Array.from({ length: count }, (_, seed) => dealBoard({ ...order, seed }).board);

function hardBoard(grid, wrap, seed) {
  const size = sizeFor(500, grid, wrap);
  const order = { grid, width: size, height: size, wrap, grade: "hard", seed };
  return parseBoard(dealGraded(order).board);
}

const pipes = { game: "pipes", width: 12, height: 12 };
measure("Pipe Connect 8x8", 2, dealt(100, { game: "connect", width: 8, height: 8 }), followConnect);
measure("Classic 12x12", 16, dealt(20, pipes), followTeacher);
measure("Wrap 12x12", 16, dealt(20, { ...pipes, wrap: true }), followTeacher);
for (const grid of Object.keys(GRIDS)) {
  const boards = [1, 2, 3, 4].map((seed) => hardBoard(grid, seed > 1, seed));
  measure(`${grid}, Hard, 500 tiles`, 16, boards, followTeacher);
}
