import assert from "node:assert/strict";
import test from "node:test";
import { defined, isNewerGame, pageOfSave } from "../../../frontend/static/rules/definitions.js";
import { NewerRules } from "../../../frontend/static/rules/game.js";
import { Pipes } from "../../../frontend/static/rules/pipes.js";
import { GAMES, replay } from "../../../frontend/static/rules/replay.js";
import * as tables from "../../../frontend/static/rules/tables.js";
import { Match } from "../../../frontend/static/shell/match.js";
import { Playback } from "../../../frontend/static/shell/playback.js";
import "../definitions.js";

const PIPES = { version: 1, game: "pipes", board: "3x3:9d8a6cc41", moves: [] };
const STILL = { running: false, now: () => 0 };

test("a table's name gives its options, its page and its unit", () => {
  const { game, options, period } = tables.readTable("flow-wrap-6-steady");
  assert.deepEqual([game, options, period], ["flow", { size: 6, wrap: true, speed: "steady" }, ""]);
  assert.equal(tables.pageOfTable("wrap-7"), "/pipes/?mode=wrap&size=7");
  const results = ["rush-rush", "connect-4", "wrap-7"].map((name) =>
    tables.formatResult(name, 1200),
  );
  assert.deepEqual(results, ["1,200", "1,200 turns", "0:01.200"]);
  assert.deepEqual(["daily-2027-01-03", "wrap-7", null].map(tables.isSecret), [true, false, false]);
});

test("a form's text names a table too", () => {
  assert.equal(tables.tableName({ game: "pipes", options: { size: "6", wrap: "true" } }), "wrap-6");
  assert.equal(tables.tableName({ game: "connect", options: { size: "9" } }), null);
});

test("only the one spelling is a name", () => {
  for (const name of ["", "practice", "classic", "classic-3", "classic-06", "daily-", "daily-x"])
    assert.equal(tables.readTable(name), null, name);
});

test("a save leads to the page on which it goes on", () => {
  assert.equal(pageOfSave("custom", { id: "1-2" }), "/pipes/?mode=custom");
  const practice = pageOfSave("daily-practice", { id: "practice-2027-01-03" });
  assert.equal(practice, "/daily/?practice=2027-01-03");
});

test("the browser's rules have the versions that the server defines", () => {
  for (const [name, Rules] of Object.entries(GAMES))
    assert.equal(Rules.VERSION, defined.games.find((game) => game.name === name).version);
});

test("a game is played by the version that its header names", () => {
  class Second extends Pipes {
    static VERSION = 2;
    static EARLIER = [Pipes];
  }
  for (const Player of [Match, Playback]) {
    assert.equal(new Player(Second, PIPES, STILL).game.constructor, Pipes);
    assert.equal(new Player(Second, { ...PIPES, version: 2 }, STILL).game.constructor, Second);
  }
});

test("a newer version is refused by name", () => {
  const newer = { ...PIPES, version: 2 };
  const isNamed = (error) =>
    error instanceof NewerRules && /version 2 of pipes/.test(error.message);
  assert.throws(() => replay(newer), isNamed);
  assert.throws(() => new Match(Pipes, newer, STILL), isNamed);
  assert.throws(() => new Playback(Pipes, newer, STILL), isNamed);
  assert.deepEqual([PIPES, newer].map(isNewerGame), [false, true]);
});
