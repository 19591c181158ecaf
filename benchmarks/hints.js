// Hints, asked for at every position on the way to solving dealt boards.
// `node benchmarks/hints.js`

import { clockwise } from "../frontend/static/rules/board.js";
import { connectHint } from "../frontend/static/rules/connect-hint.js";
import { dealBoard } from "../frontend/static/rules/deal.js";
import { nextHint } from "../frontend/static/rules/hint.js";

/** Times each call of `follow`, which makes one hinted move or returns false. */
function measure(what, target, order, boards, follow) {
  const times = [];
  for (let seed = 0; seed < boards; seed++) {
    const { board } = dealBoard({ ...order, seed });
    const tiles = board.tiles.slice();
    for (let more = true; more; ) {
      const start = performance.now();
      more = follow(board, tiles);
      times.push(performance.now() - start);
    }
  }
  times.sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.99].map((share) => times[Math.floor(share * times.length)]);
  const verdict = slow < target ? "" : " MISSED";
  console.log(
    `${what}: median ${median.toFixed(2)} ms, 99% within ${slow.toFixed(2)} ms (target ${target})${verdict}`,
  );
  if (verdict) process.exitCode = 1;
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

const pipes = { game: "pipes", width: 12, height: 12 };
measure("Pipe Connect 8x8", 2, { game: "connect", width: 8, height: 8 }, 100, followConnect);
measure("Classic 12x12", 16, pipes, 20, followTeacher);
measure("Wrap 12x12", 16, { ...pipes, wrap: true }, 20, followTeacher);
