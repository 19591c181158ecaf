import assert from "node:assert/strict";
import test from "node:test";
import {
  average,
  joinHistory,
  progressOf,
} from "../../../../frontend/static/features/profile/progress.js";
import { defined } from "../../../../frontend/static/rules/definitions.js";
import { formatResult } from "../../../../frontend/static/rules/tables.js";
import "../../definitions.js";

const solved = (time, hinted = false) => ({ status: "solved", time, turns: 9, hinted });
const played = (id, at, outcome, table = "classic-4") => ({ id, table, run: id, at, outcome });
const run = (id, at, status, outcome, move_count = 3) => {
  const started_at = new Date(at).toISOString();
  return { id, table: "classic-4", started_at, ended_at: null, status, outcome, move_count };
};

test("an average drops the best and the worst of the latest results", () => {
  assert.equal(average("classic-4", [1, 900, 20, 100, 30, 40], 5), (30 + 40 + 100) / 3);
  assert.equal(average("classic-4", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 500], 12), 6.5);
  assert.equal(average("classic-4", [10, 20, 30, 40], 5), undefined);
});

test("an unfinished game is the worst, whichever way the table runs", () => {
  assert.equal(average("classic-4", [10, null, 20, 30, 40], 5), 30);
  assert.equal(average("rush-rush", [10, null, 20, 30, 40], 5), 20);
  assert.equal(average("classic-4", [10, null, 20, null, 40], 5), null);
});

test("the server's verdict stands, and the device fills in what the server lacks", () => {
  const history = [
    played("rejected", 1, solved(5)),
    played("unsent", 3, solved(30)),
    { ...played("offline", 4, solved(40)), run: null },
    played("untouched", 5, null),
  ];
  const runs = [
    run("untouched", 5, "playing", null, 0),
    run("dealt in while away", 6, "unranked", { status: "unsolved", time: 0 }, 0),
    run("unsent", 3, "playing", null, 0),
    run("elsewhere", 2, "verified", solved(20)),
    run("rejected", 1, "rejected", solved(6)),
  ];
  const games = joinHistory(history, runs).map(({ id, outcome }) => [id, outcome?.time]);
  const expected = { rejected: undefined, elsewhere: 20, unsent: 30, offline: 40 };
  assert.deepEqual(games, Object.entries(expected));
});

test("a game keeps its own result and date when its run was cut off", () => {
  const own = played("late", 1, { status: "spilled", time: 9, score: 500 });
  const cutOff = run("late", 99, "unranked", { status: "spilled", time: 5, score: 0 }, 0);
  assert.deepEqual(joinHistory([own], [cutOff]), [own]);
});

test("progress is by game and size, with the dailies as one", () => {
  const history = [
    played("a", 1, solved(50), "daily-2027-01-30"),
    played("b", 2, solved(60), "daily-2027-01-31"),
    played("left", 3, null),
    played("hinted", 4, solved(1, true)),
    played("c", 5, solved(70)),
    played("under way", 6, null),
  ];
  assert.deepEqual(progressOf(history, { "daily-2026-01-01": 40, "connect-5": 12 }), [
    { table: "classic-4", best: 70, results: [null, null, 70] },
    { table: "daily", best: 40, results: [50, 60] },
    { table: "connect-5", best: 12, results: [] },
  ]);
});

test("a table of any game that ranks by score runs from the highest", () => {
  defined.games.push({ name: "valves", order: "score" });
  defined.tables.push({ game: "valves", name: "valves-3", options: {} });
  assert.equal(average("valves-3", [10, null, 20, 30, 40], 5), 20);
  assert.equal(formatResult("valves-3", 1900), "1,900");
});
