// The JavaScript dealer beside Net's, which is in C (Debian: sgt-puzzles), and beside the first
// release's. All start cold, take turns, and are timed by the processor time that they use.
// `node benchmarks/dealer.js`

import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import "../frontend/static/rules/all-grids.js";
import { deal } from "../frontend/static/rules/deal.js";
import { GRIDS } from "../frontend/static/rules/grids.js";
import { countTiles, cpuMilliseconds, report, sizeFor } from "./figures.js";

const RELEASE = "a14d02e";
const ROUNDS = 8;
const BOARDS = 50;
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games`, LC_ALL: "C" };

function runNet(size, count) {
  const command = `TIMEFORMAT='%U %S'; time sgt-net --generate ${count} ${size}x${size}w`;
  const { status, stderr } = spawnSync("bash", ["-c", command], { env, encoding: "utf8" });
  if (status) throw new Error(stderr);
  const [user, system] = stderr.split(" ").map(Number);
  return 1000 * (user + system);
}

// Starting the program is no part of dealing.
const startUp = Math.min(runNet(3, 1), runNet(3, 1), runNet(3, 1));

const net = (size) => () => runNet(size, BOARDS) - startUp;

const ours =
  (order, dealer = deal) =>
  (round) =>
    cpuMilliseconds(() => {
      for (let board = 0; board < BOARDS; board++) {
        dealer({ game: "pipes", wrap: true, seed: round * BOARDS + board, ...order });
      }
    });

/** Each side's mean milliseconds a board. */
function inTurns(...sides) {
  const sums = sides.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    // Compiling runs on into the next side's time, so the order changes.
    const order = round % 2 ? [...sides.keys()].reverse() : sides.keys();
    for (const index of order) sums[index] += sides[index](round);
  }
  return sums.map((sum) => sum / (ROUNDS * BOARDS));
}

async function releasedDealer() {
  const folder = mkdtempSync(join(tmpdir(), "pipeyard-"));
  execSync(`git archive ${RELEASE} package.json frontend/static/rules | tar -x -C '${folder}'`);
  const released = await import(join(folder, "frontend/static/rules/deal.js"));
  rmSync(folder, { recursive: true });
  return released.deal;
}

const released = await releasedDealer();

for (const size of [12, 25, 50]) {
  const order = { width: size, height: size };
  const [now, before, theirs] = inTurns(ours(order), ours(order, released), net(size));
  report(`squares ${size}x${size}, against the release`, now, before, "ms a board");
  report(`squares ${size}x${size}, against Net`, now, theirs, "ms a board");
}

for (const size of [25, 50]) {
  const order = { grid: "hexagonal", width: size, height: size };
  const [now, theirs] = inTurns(ours(order), net(size));
  report(`hexagons ${size}x${size}, against half of Net`, now, theirs / 2, "ms a board");
}

const others = Object.keys(GRIDS)
  .filter((grid) => grid !== "square" && grid !== "hexagonal")
  .map((grid) => {
    const size = sizeFor(600, grid, true);
    return { grid, width: size, height: size };
  });
const [theirs, ...times] = inTurns(net(25), ...others.map((order) => ours(order)));
others.forEach(({ grid, width }, index) => {
  const tiles = countTiles(grid, width, true);
  const [now, target] = [times[index] / tiles, theirs / 25 ** 2].map((ms) => 1000 * ms);
  report(`${grid}, ${tiles} tiles, against Net`, now, target, "µs a tile");
});
