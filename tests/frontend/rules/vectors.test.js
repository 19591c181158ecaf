import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import "../../../frontend/static/rules/all-grids.js";
import { dealLevel, MODES } from "../../../frontend/static/rules/level.js";
import { replay } from "../../../frontend/static/rules/replay.js";
import { dealQueue } from "../../../frontend/static/rules/rush.js";

const read = (name) =>
  readFileSync(new URL(`../../vectors/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const REPLAYS = ["replays", "hour", "grid-replays", "arcade", "arcade-hour", "sprint"];

for (const vector of REPLAYS.flatMap((name) => read(`${name}.jsonl`))) {
  test(`replay: ${vector.name}`, () => assert.deepEqual(replay(vector.replay), vector.outcome));
}

for (const { seed, mode, queue, levels } of read("rush-deals.jsonl")) {
  test(`deal: ${mode} ${seed}`, () => {
    const dealer = dealQueue(seed);
    for (const piece of queue) assert.equal(dealer.next().value, piece);
    levels.forEach((expected, index) => {
      const { tank, facing, crates } = dealLevel(MODES[mode], seed, index + 1);
      assert.deepEqual({ tank, facing, crates }, expected);
    });
  });
}
