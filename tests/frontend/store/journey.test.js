import assert from "node:assert/strict";
import { test } from "node:test";
import "../definitions.js";
import { Journey } from "../../../frontend/static/store/journey.js";
import { PlayerStorage } from "../../../frontend/static/store/storage.js";
import { joinGuest, Store } from "../../../frontend/static/store/store.js";
import { MemoryStorage } from "./fakes.js";

const moves = [[1, "cw", 0]];
const taken = (stars) => ({ ok: true, status: 200, body: { stars } });

function device(request) {
  const browser = new MemoryStorage();
  const open = (owner) => new Journey(new PlayerStorage(owner, () => browser), request);
  return { guest: open("guest"), account: open("ada") };
}

test("stars only rise, and a skipped level is passed", () => {
  const { guest } = device();
  for (const stars of [0, 2, 1, 0]) guest.offer({ level: 1, stars, moves });
  guest.offer({ level: 2, stars: 0, moves: [] });
  assert.deepEqual([guest.total, guest.next], [2, 3]);
});

test("damaged storage reads as no stars", () => {
  const { guest } = device();
  guest.storage.write("journey", [{ level: "1", stars: 3 }, { level: 1, stars: 9 }, null, {}]);
  assert.deepEqual([guest.total, guest.next], [0, 1]);
});

test("at sign-in each level keeps its best, and only news is sent", async () => {
  const sent = [];
  const { guest, account } = device(async (method, _path, body) => {
    if (method === "POST") sent.push(...body.games.map(({ level }) => level));
    return taken({ 1: 3, 2: 1 });
  });
  await account.fetch();
  for (const level of [1, 2, 3]) guest.offer({ level, stars: 2, moves });
  joinGuest(guest.storage, new Store(account.storage, account.request));
  assert.equal(await account.send(), true);
  assert.deepEqual([sent, [...account.stars.values()], guest.total], [[2, 3], [3, 2, 2], 0]);
});

test("games wait out a lost signal, and a better one made meanwhile is sent too", async () => {
  const sent = [];
  let isOnline = false;
  const { account } = device(async (_method, _path, { games }) => {
    if (!isOnline) return { ok: false, status: 0, body: {} };
    sent.push(games.length);
    account.offer({ level: 1, stars: 3, moves });
    return taken({});
  });
  for (let level = 1; level <= 100; level++) account.offer({ level, stars: 1, moves });
  assert.deepEqual([await account.send(), account.isSynced], [false, false]);
  isOnline = true;
  assert.deepEqual([await account.send(), account.isSynced], [true, true]);
  assert.deepEqual([sent, account.total], [[50, 50, 1], 102]);
});
