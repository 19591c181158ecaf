import assert from "node:assert/strict";
import test from "node:test";
import { GAMES } from "../../../../frontend/static/rules/replay.js";
import { commentaryOf } from "../../../../frontend/static/shell/replays/commentary.js";
import { commentaries } from "../commentaries.js";

const plain = (order) => commentaryOf({ definition: { order }, drawing: {} });
const COMMENTARY = { ...(await commentaries()), timed: plain("time"), scored: plain("score") };

for (const [game, outcome, figure, detail] of [
  ["rush", { status: "spilled", score: 1250, cleared: 1 }, "1,250 points", "1 level cleared"],
  ["rush", { status: "ended", score: -50, cleared: 0 }, "-50 points", "0 levels cleared"],
  ["pipes", { status: "solved", turns: 1 }, "1:07.250", "1 turn"],
  ["pipes", { status: "solved", turns: 9, hinted: true }, "1:07.250", "9 turns, with a hint"],
  ["pipes", { status: "unsolved", turns: 9 }, "Unfinished", "at 1:07.250"],
  ["flow", { status: "leaked", turns: 9 }, "Leaked", "at 1:07.250"],
  ["flow", { status: "sealed", turns: 9 }, "Sealed in", "at 1:07.250"],
  ["connect", { status: "solved", turns: 9 }, "9 turns", "in 1:07.250"],
  ["connect", { status: "solved", turns: 9, hinted: true }, "9 turns", "in 1:07.250, with a hint"],
  ["timed", { status: "solved" }, "1:07.250", "Solved"],
  ["timed", { status: "burst" }, "Not solved", "at 1:07.250"],
  ["scored", { status: "burst", score: 1 }, "1 point", "Finished"],
]) {
  test(`${game}: ${figure}, ${detail}`, () =>
    assert.deepEqual(COMMENTARY[game].result({ time: 67_250, ...outcome }), { figure, detail }));
}

test("every move of every game has a name", () => {
  for (const [game, { MOVES }] of Object.entries(GAMES)) {
    for (const kind in MOVES) assert.ok(COMMENTARY[game].nameMove(kind), `${game}: ${kind}`);
  }
});

test("a board that is on no table is called by its game or grid, and its size", () => {
  const titleOf = (board) => COMMENTARY.pipes.title({ board }, "Pipes");
  assert.equal(titleOf("5x4w:"), "Pipes 5×4");
  assert.equal(titleOf("hexagonal-5x4:"), "Hexagonal 5×4");
});
