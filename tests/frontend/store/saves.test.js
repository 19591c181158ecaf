import assert from "node:assert/strict";
import { test } from "node:test";
import { haveParted, whichToKeep } from "../../../frontend/static/store/logs.js";
import { PlayerStorage } from "../../../frontend/static/store/storage.js";
import { joinGuest } from "../../../frontend/static/store/store.js";
import { cellsOf, game, MemoryStorage, openPage } from "./fakes.js";

const OTHER = { board: "3x3:3d8a6cc41" };

for (const [name, ours, theirs, kept] of [
  ["the longer log", game([0], { clock: 9000 }), game([0, 1]), "theirs"],
  ["the later game clock", game([0], { savedAt: 9 }), game([0], { clock: 1001 }), "theirs"],
  ["not the later wall clock", game([0, 1], { savedAt: 1 }), game([0], { savedAt: 9 }), "ours"],
  ["a game under way over an untouched one", game([]), game([0], OTHER), "theirs"],
  ["a game under way over a finished one", game([0]), game([0], { ...OTHER, over: true }), "ours"],
  ["nobody of two games under way", game([0]), game([0], OTHER), "nobody"],
  ["nobody of two branches", game([0, 1]), game([0, 2], { over: true }), "nobody"],
]) {
  test(`a slot keeps ${name}`, () =>
    assert.equal(whichToKeep(ours, theirs), { ours, theirs, nobody: null }[kept]));
}

test("a tab that missed another's moves overwrites none of them", () => {
  const memory = new MemoryStorage();
  const [first, second] = [openPage(memory).saves, openPage(memory).saves];
  first.write("classic", game([0]));
  second.write("classic", game([0, 1, 2]));

  first.write("classic", game([0, 1]));
  assert.deepEqual(cellsOf(first.read("classic")), [0, 1, 2]);

  second.write("classic", game([0, 1, 2, 3]));
  first.write("classic", game([0, 1, 2, 5]));
  assert.ok(first.shelf.isUndecided("classic"));
  assert.deepEqual(first.shelf.list("classic").map(cellsOf), [[0, 1, 2, 3]]);
});

test("a game under way is set aside without a question, and no other game is", () => {
  const { saves } = openPage(new MemoryStorage());
  for (const save of [game([0, 1]), game([], OTHER), game([2], { ...OTHER, over: true })]) {
    saves.write("classic", save);
    saves.setAside("classic");
  }
  assert.deepEqual(saves.shelf.list("classic").map(cellsOf), [[0, 1]]);
  assert.ok(!saves.shelf.isUndecided("classic"));

  saves.choose("classic", saves.shelf.list("classic")[0]);
  assert.deepEqual(cellsOf(saves.read("classic")), [0, 1]);
});

test("any damage to any stored value reads as missing", async () => {
  const names = ["save:classic", "shelf:classic", "outbox", "bests", "history", "preferences"];
  for (const text of ["{", "null", "7", '"a"', "[null, {}]", '{"version": 1, "replay": 3}']) {
    const memory = new MemoryStorage();
    for (const name of names) memory[`pipeyard:ada:${name}`] = text;
    const { saves, outbox, records, cloud } = openPage(memory);

    const read = [saves.shelf.list("classic"), outbox.letters, records.history, records.bests];
    assert.deepEqual([saves.read("classic"), ...read], [null, [], [], [], {}]);
    saves.write("classic", game([0]));
    await cloud.push();
    assert.deepEqual(cellsOf(saves.read("classic")), [0]);
  }
});

test("with full storage a game lasts for the page, and the stored one keeps its own revision", () => {
  const memory = new MemoryStorage();
  const { saves, storage } = openPage(memory);
  saves.replace("classic", game([0]), { revision: 1 });
  memory.fill();

  saves.replace("classic", game([0, 1]), { revision: 2 });

  assert.deepEqual([cellsOf(saves.read("classic")), storage.lasting], [[0, 1], false]);
  assert.equal(openPage(memory).saves.cloudState("classic").revision, 1);
});

test("with blocked storage values last for the page", () => {
  const storage = new PlayerStorage("ada", () => assert.fail("Access is denied."));
  storage.remove("bests");
  storage.write("bests", { "connect-4": 5 });
  assert.deepEqual([storage.read("bests"), storage.names()], [{ "connect-4": 5 }, []]);
});

test("what a guest has joins the account once, and costs the account nothing", () => {
  const memory = new MemoryStorage();
  const [guest, account] = [openPage(memory, { owner: "guest" }), openPage(memory)];
  account.saves.write("classic", game([1], OTHER));
  account.records.offer("connect-4", 10);
  guest.saves.write("classic", game([0], { run: "r" }));
  guest.records.offer("connect-4", 11);
  guest.records.offer("connect-5", 20);
  guest.records.note({ id: "r", table: "classic-3" });
  guest.storage.write("hinted", [OTHER]);

  joinGuest(guest.storage, account);
  joinGuest(guest.storage, account);

  assert.deepEqual(guest.storage.names(), []);
  assert.deepEqual(cellsOf(account.saves.read("classic")), [0]);
  assert.deepEqual(account.saves.shelf.list("classic").map(cellsOf), [[1]]);
  assert.deepEqual(account.records.bests, { "connect-4": 10, "connect-5": 20 });
  assert.deepEqual([account.records.history.length, account.outbox.letters.length], [1, 1]);
  assert.deepEqual(account.storage.read("hinted"), [OTHER]);
});

test("games saved by newer rules are neither read nor lost", () => {
  const memory = new MemoryStorage();
  const guest = new PlayerStorage("guest", () => memory);
  const newer = { ...game([0]), version: 1, replay: { ...game([0]).replay, version: 2 } };
  guest.write("save:classic", newer);
  guest.write("shelf:classic", [newer]);
  const { saves } = openPage(memory, { owner: "guest" });

  assert.equal(saves.read("classic"), null);
  saves.write("classic", game([1]));
  saves.shelf.add("classic", game([2]));
  joinGuest(guest, openPage(memory));

  assert.deepEqual(openPage(memory).saves.shelf.list("classic").map(cellsOf), [[2]]);
  assert.deepEqual([guest.read("save:classic"), guest.read("shelf:classic")], [newer, [newer]]);
});

test("games that differ only in a field of their own have parted", () => {
  const valves = (length) => ({
    ...game([]),
    replay: { game: "valves", length, moves: [[1, "x"]] },
  });
  assert.deepEqual(
    [3, 5].map((length) => haveParted(valves(3), valves(length))),
    [false, true],
  );
});
