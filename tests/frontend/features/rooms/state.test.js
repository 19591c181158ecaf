import assert from "node:assert/strict";
import test from "node:test";
import { afterNews, furthest } from "../../../../frontend/static/features/rooms/state.js";

const [ada, bo] = ["Ada", "Bo"].map((name, index) => ({ number: index + 1, name }));
const room = { revision: 7, host: 1, players: [ada, bo], watchers: [], round: { lanes: [ada] } };
const state = { ...room, you: { ...bo, host: false } };

test("news for everyone tells its reader that they are now the host, or out of the room", () => {
  const news = { ...room, type: "room", revision: 9 };
  const you = { ...bo, host: true, watching: false, in_round: false };
  assert.deepEqual(afterNews(state, { ...news, host: 2 }).you, you);
  assert.equal(afterNews(state, { ...news, players: [ada] }).you, null);
});

test("progress that was overtaken on its way moves no bar back", () => {
  const after = (moves, done = false) => ({ amount: moves, moves, done });
  const known = { 1: after(5), 2: after(2), 3: after(4) };
  const heard = { 1: after(3), 2: after(6), 3: after(4, true), 4: after(0) };
  assert.deepEqual(furthest(known, heard), { ...heard, 1: after(5) });
});

test("a score rises with no move, until its game is done", () => {
  const [before, later] = [50, 100].map((amount) => ({ amount, moves: 3, done: false }));
  const done = { ...later, done: true };
  assert.deepEqual(furthest({ 1: before, 2: done }, { 1: later, 2: before }), {
    1: later,
    2: done,
  });
});

test("news of one part is taken only if none was missed before it", () => {
  const lane = { ...ada, status: "verified" };
  assert.deepEqual(afterNews(state, { type: "lane", lane, revision: 8 }).round.lanes, [lane]);
  assert.equal(afterNews(state, { type: "lane", lane, revision: 9 }), null);
});
