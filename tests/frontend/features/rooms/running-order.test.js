import assert from "node:assert/strict";
import test from "node:test";
import { runningOrder } from "../../../../frontend/static/features/rooms/running-order.js";
import "../../definitions.js";

const lane = (number, status, more) => ({ number, status, time: null, score: null, ...more });
const orderOf = (table, lanes, progress) =>
  runningOrder({ table, lanes }, progress).map(({ rank, number, stage }) => [rank, number, stage]);

test("finishers lead by time, then racers by tiles, and those who are out come last", () => {
  const lanes = [
    lane(1, "rejected"),
    lane(2, "playing"),
    lane(3, "verified", { time: 9000 }),
    lane(4, "pending"),
    lane(5, "verified", { time: 8999 }),
    lane(6, "playing"),
  ];
  const joined = (amount) => ({ amount, whole: 25 });
  const progress = { 1: joined(24), 2: joined(3), 4: joined(25), 6: joined(3) };
  assert.deepEqual(orderOf("pipes-5", lanes, progress), [
    [1, 5, "finished"],
    [2, 3, "finished"],
    [3, 4, "racing"],
    [4, 2, "racing"],
    [4, 6, "racing"],
    [6, 1, "out"],
  ]);
});

test("where the score counts, one who plays on can pass one who has finished", () => {
  const lanes = [lane(1, "verified", { score: 300 }), lane(2, "playing"), lane(3, "playing")];
  const progress = { 2: { amount: 350, whole: 0 }, 3: { amount: -50, whole: 0 } };
  assert.deepEqual(orderOf("rush-classic", lanes, progress), [
    [1, 2, "racing"],
    [2, 1, "finished"],
    [3, 3, "racing"],
  ]);
  assert.equal(runningOrder({ table: "rush-classic", lanes }, progress)[2].share, 0);
});
