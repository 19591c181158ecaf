import assert from "node:assert/strict";
import test from "node:test";
import { finalLanes, finishOf, leadOf } from "../../../../frontend/static/features/race/lead.js";
import { Flow } from "../../../../frontend/static/rules/flow.js";
import { Pipes } from "../../../../frontend/static/rules/pipes.js";
import { commentaryOf } from "../../../../frontend/static/shell/replays/commentary.js";
import { commentaries } from "../commentaries.js";

const COMMENTARY = await commentaries();

const solved = (time, turns) => ({ status: "solved", time, turns });
const leaked = { status: "leaked", time: 9000, turns: 1 };
const scored = (score) => ({ status: "spilled", time: 1, score });

for (const [game, mine, theirs, side, words] of [
  ["rush", scored(1300), scored(50), 1, "You won by 1,250 points"],
  ["rush", scored(0), scored(50), -1, "You lost by 50 points"],
  ["rush", scored(50), scored(50), 0, "A dead heat"],
  ["pipes", solved(10_000, 90), solved(11_250, 20), 1, "You won by 1.250 s"],
  ["pipes", solved(71_000, 20), solved(10_000, 90), -1, "You lost by 1:01.000"],
  ["connect", solved(90_000, 20), solved(10_000, 21), 1, "You won by 1 turn"],
  ["connect", solved(10_001, 20), solved(10_000, 20), -1, "You lost by 0.001 s"],
  ["flow", solved(60_000, 20), leaked, 1, "You won"],
  ["flow", leaked, solved(60_000, 20), -1, "You lost"],
  ["flow", leaked, leaked, 0, "Neither of you solved it"],
]) {
  test(`${game}: ${words}`, () =>
    assert.deepEqual(finishOf(COMMENTARY[game].order, mine, theirs), { side, words }));
}

/** A game that ended so, with all its tiles joined. */
const ended = (outcome) =>
  "score" in outcome
    ? { outcome: () => outcome }
    : Object.assign(new Pipes({ board: "2x2:8836" }), { outcome: () => outcome });

test("the longer bar is the winner's", () => {
  for (const [game, outcomes] of [
    ["rush", [scored(0), scored(50), scored(1300)]],
    ["flow", [solved(10_000, 90), solved(11_250, 20), leaked]],
    ["connect", [solved(90_000, 20), solved(10_000, 21), solved(10_000, 20)]],
  ]) {
    for (const [mine, theirs] of outcomes.flatMap((one) => outcomes.map((other) => [one, other]))) {
      const lanes = finalLanes(COMMENTARY[game], [ended(mine), ended(theirs)]);
      const [my, their] = lanes.map(({ amount, whole }) => amount / whole);
      assert.equal(Math.sign(my - their), finishOf(COMMENTARY[game].order, mine, theirs).side);
    }
  }
});

test("on a turning board, the one with more tiles joined is ahead", () => {
  // The pump is the last tile.
  const boards = ["2x2:2226", "2x2:2216", "2x2:2826", "2x2:8836"];
  const [one, two, otherTwo, whole] = boards.map((board) => new Pipes({ board }));
  assert.deepEqual(leadOf(COMMENTARY.pipes, two, one), { side: 1, words: "1 tile ahead" });
  assert.deepEqual(leadOf(COMMENTARY.pipes, one, two), { side: -1, words: "1 tile behind" });
  assert.deepEqual(leadOf(COMMENTARY.pipes, two, otherTwo), { side: 0, words: "Neck and neck" });
  assert.deepEqual(leadOf(COMMENTARY.pipes, two, whole), {
    side: -1,
    words: "The ghost has finished",
  });
});

test("a ghost that has leaked is not ahead, however far it came", () => {
  const [mine, theirs] = ["2x2:2226", "2x2:2216"].map(
    (board) => new Flow({ board, speed: "quick" }),
  );
  theirs.advance(Infinity);
  assert.deepEqual(leadOf(COMMENTARY.flow, mine, theirs), { side: 1, words: "The ghost is out" });
});

test("in Pipe Connect a finished ghost leads only once it has the fewer turns", () => {
  const theirs = { over: true, status: "solved", outcome: () => ({ turns: 9 }) };
  const after = (turns) => leadOf(COMMENTARY.connect, { outcome: () => ({ turns }) }, theirs);
  assert.deepEqual(after(8), { side: 0, words: "The ghost took 9 turns" });
  assert.deepEqual(after(9), { side: -1, words: "The ghost has finished" });
});

test("nobody leads a plain puzzle until one has solved it", () => {
  const plain = commentaryOf({ definition: { order: "time" }, drawing: {} });
  const runner = (status, time) => ({
    status,
    over: status === "solved",
    outcome: () => ({ status, time }),
  });
  const [playing, quick, slow] = [
    runner("unsolved", 5),
    runner("solved", 999),
    runner("solved", 1999),
  ];
  assert.deepEqual(leadOf(plain, playing, playing), {
    side: 0,
    words: "The ghost is still playing",
  });
  assert.deepEqual(leadOf(plain, playing, quick), { side: -1, words: "The ghost has finished" });
  assert.deepEqual(finalLanes(plain, [slow, quick]), [
    { amount: 0.5, whole: 1, figure: "", decider: "0:01.999" },
    { amount: 1, whole: 1, figure: "", decider: "0:00.999" },
  ]);
});
