// The JavaScript dealer beside Net's, which is in C (Debian: sgt-puzzles). Both start cold.
// `node benchmarks/dealer.js`

import { execFileSync } from "node:child_process";
import { deal } from "../frontend/static/rules/deal.js";

const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const runNet = (size, count) =>
  milliseconds(() =>
    execFileSync("sgt-net", ["--generate", `${count}`, `${size}x${size}w`], { env }),
  );

// Starting the program is no part of dealing.
const startUp = Math.min(runNet(3, 1), runNet(3, 1), runNet(3, 1));

for (const size of [12, 25, 50]) {
  const count = 200;
  const theirs = (runNet(size, count) - startUp) / count;
  const ours =
    milliseconds(() => {
      for (let seed = 0; seed < count; seed++) {
        deal({ game: "pipes", width: size, height: size, wrap: true, seed });
      }
    }) / count;
  const verdict = ours < theirs ? "" : " MISSED";
  console.log(
    `${size}x${size} wrapped: ${ours.toFixed(2)} ms a board (target: under Net's ${theirs.toFixed(2)})${verdict}`,
  );
  if (verdict) process.exitCode = 1;
}
