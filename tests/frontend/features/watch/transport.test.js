import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Transport } from "../../../../frontend/static/features/watch/transport.js";
import { GAMES, resume } from "../../../../frontend/static/rules/replay.js";
import { record } from "../../../../frontend/static/shell/replays/recording.js";
import { commentaries } from "../commentaries.js";

const read = (name) =>
  readFileSync(new URL(`../../../vectors/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const [HOUR] = read("hour.jsonl");
const VECTORS = read("replays.jsonl").filter(({ outcome }) => outcome?.status);
const LEGAL = VECTORS.filter(({ outcome }) => outcome.status !== "invalid");

const COMMENTARY = await commentaries();

function load(replay) {
  let now = 0;
  const transport = new Transport(
    record(GAMES[replay.game], replay, COMMENTARY[replay.game].levelStart),
    () => now,
  );
  const wait = (time) => {
    now += time;
    transport.tick();
  };
  return { transport, wait, playback: transport.playback };
}

test("every vector plays to its outcome and stops, twice over", () => {
  assert.ok(LEGAL.length > 100);
  for (const { name, replay, outcome } of LEGAL) {
    const { transport, wait, playback } = load(replay);
    for (const speed of [1, 16]) {
      transport.setSpeed(speed);
      transport.play();
      assert.equal(transport.time, 0, name);
      while (transport.playing) wait(997 + Math.floor(outcome.time / 50));
      assert.deepEqual(playback.game.outcome(), outcome, name);
    }
  }
});

test("a rejected game plays up to its refused move", () => {
  const rejected = VECTORS.filter(({ outcome }) => outcome.status === "invalid");
  assert.ok(rejected.length > 0);
  for (const { name, replay, outcome } of rejected) {
    const { transport, playback } = load(replay);
    transport.seek(Infinity);
    assert.equal(playback.moves.length, outcome.move, name);
  }
});

test("seeking back and forth gives the game as it stood then", () => {
  const { transport, playback } = load(HOUR.replay);
  for (const time of [3_599_999, 17, 1_800_000, 1_799_999, 1_800_001, 60_000]) {
    transport.seek(time);
    const moves = HOUR.replay.moves.filter(([at]) => at <= time);
    assert.deepEqual(playback.game, resume({ ...HOUR.replay, moves }, time));
  }
});

test("each level is marked where it begins", () => {
  const { transport, playback } = load(HOUR.replay);
  assert.equal(transport.levels.length, resume(HOUR.replay, Infinity).level);
  for (const level of [2, 3, 4]) {
    transport.skipLevel(1);
    assert.deepEqual([playback.game.level, playback.game.startedAt], [level, transport.time]);
  }
  transport.skipLevel(-1);
  assert.equal(playback.game.level, 3);
});

test("a step is one move, also among moves of the same millisecond", () => {
  const moves = [0, 0, 500, 500, 500].map((time) => [time, "cw", 0]);
  const { transport, playback } = load({
    version: 1,
    game: "pipes",
    board: "3x3:9d8a6cc41",
    moves,
  });
  const turnsAfter = (way) => {
    transport.step(way);
    return playback.game.turns;
  };
  assert.deepEqual([1, 1, 1, 1, 1, 1].map(turnsAfter), [1, 2, 3, 4, 5, 5]);
  assert.deepEqual([-1, -1, -1, -1, -1, -1].map(turnsAfter), [4, 3, 2, 1, 0, 0]);
});

test("a step back from a spill stops at the last move", () => {
  const replay = { version: 1, game: "rush", mode: "classic", seed: 7, moves: [[900, "lay", 0]] };
  const { transport, playback } = load(replay);
  transport.seek(Infinity);
  transport.step(-1);
  assert.deepEqual([transport.time, playback.moves.length, playback.game.over], [900, 1, false]);
});

test("a change of speed does not jump, and a pause holds", () => {
  const { transport, wait } = load(HOUR.replay);
  transport.play();
  wait(1000);
  transport.setSpeed(4);
  wait(1000);
  transport.setSpeed(0.5);
  wait(1000);
  transport.pause();
  wait(1000);
  assert.equal(transport.time, 5500);
});
