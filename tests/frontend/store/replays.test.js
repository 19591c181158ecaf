import assert from "node:assert/strict";
import test from "node:test";
import { BUDGET, keepReplay, keptReplays } from "../../../frontend/static/store/replays.js";
import { PlayerStorage } from "../../../frontend/static/store/storage.js";
import "../definitions.js";

function emptyStorage() {
  const values = new Map();
  const browser = { getItem: (key) => values.get(key), setItem: values.set.bind(values) };
  return new PlayerStorage("guest", () => browser);
}

/** A game that takes about this part of the budget. */
function game(id, part, run = null) {
  const moves = Array(Math.floor((part * BUDGET) / '[1,"cw",1],'.length)).fill([1, "cw", 1]);
  return { id, run, table: null, replay: { moves } };
}

const ids = (storage) => keptReplays(storage).map(({ id }) => id);

test("the oldest games make room, and runs before those that exist only here", () => {
  const storage = emptyStorage();
  for (const each of [game("a", 0.3), game("b", 0.3, "b"), game("c", 0.3), game("d", 0.3)])
    keepReplay(storage, each);
  assert.deepEqual(ids(storage), ["a", "c", "d"]);
  keepReplay(storage, game("e", 0.6));
  assert.deepEqual(ids(storage), ["d", "e"]);
  assert.ok(JSON.stringify(storage.read("replays")).length <= BUDGET);
});

test("a game is kept once, and one past the whole budget pushes out nothing", () => {
  const storage = emptyStorage();
  for (const each of [game("a", 0.1), game("a", 0.2), game("b", 1.1)]) keepReplay(storage, each);
  assert.deepEqual(keptReplays(storage), [game("a", 0.2)]);
});

test("damaged entries are passed over", () => {
  const storage = emptyStorage();
  storage.write("replays", [7, { id: "x" }, { id: "y", replay: { moves: 1 } }]);
  keepReplay(storage, game("a", 0));
  assert.deepEqual(ids(storage), ["a"]);
});
