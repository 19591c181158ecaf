/** Usage: node cases.js SERVER. Stories that chance seldom tells, against the real server. */

import assert from "node:assert/strict";
import { MemoryStorage } from "./fakes.js";
import { finish, have, now } from "./server.js";
import { SLOT, Tab } from "./tab.js";
import { World } from "./world.js";

const isAsked = (tab) => tab.store.saves.shelf.isUndecided(SLOT);

async function connect(world, ...tabs) {
  for (const tab of tabs) {
    tab.focus();
    await world.link.drain();
  }
}

/** Both have the same game, and then each makes a move of its own offline. */
async function part(world, kind) {
  const [phone, laptop] = world.tabs;
  await world.startGame(phone, kind);
  world.turn(phone, [0]);
  await connect(world, phone, laptop);
  world.turn(phone, [1]);
  world.turn(laptop, [2]);
  return [phone, laptop];
}

const CASES = {
  async "a parted daily keeps the streak, and the other device is not asked"(world) {
    const [phone, laptop] = await part(world, "daily");
    await connect(world, phone, laptop);
    world.choose(laptop, 0);
    await connect(world, laptop, phone);
    // The daily's page takes up the run whenever it opens.
    phone.store.runs.fetch(SLOT, phone.shown.id);
    await connect(world, phone);
    assert.deepEqual([isAsked(phone), phone.shown.replay], [false, laptop.shown.replay]);
    assert.equal(phone.choices.length, 2, "The other board cannot be restored.");

    world.turn(laptop, laptop.turnsLeft());
    await world.checkEnding();
    assert.equal((await world.link.ask("GET", "daily/")).body.streak.current, 1);
  },

  async "when both were asked, one answer does for both"(world) {
    const [phone, laptop] = await part(world, "run");
    // The phone's moves reach the run first, and the laptop's save the cloud.
    for (const send of [() => phone.store.outbox.flush(), () => laptop.store.cloud.push()]) {
      send();
      await world.link.drain();
    }
    await connect(world, phone, laptop);
    assert.deepEqual([isAsked(phone), isAsked(laptop)], [true, true]);
    world.choose(laptop, 0);
    await connect(world, laptop, phone);
    assert.deepEqual([isAsked(phone), phone.shown.replay], [false, laptop.shown.replay]);
  },

  async "a game finished both ways is two records"(world) {
    const [phone, laptop] = await part(world, "run");
    for (const tab of [laptop, phone]) world.turn(tab, tab.turnsLeft());
    await world.checkEnding();
    assert.equal(phone.store.records.history.length, 2);
  },

  async "a hint that one device had not heard of takes its best back"(world) {
    const [phone, laptop, tablet] = world.tabs;
    const older = { "classic-4": 9000 };
    phone.store.storage.write("bests", older);
    await world.startGame(phone, "local");
    laptop.store.hinted.add(phone.shown.replay.board, now() - 1000);
    tablet.store.hinted.add("another board");
    const { clock } = world.turn(phone, phone.turnsLeft());
    await connect(world, phone, tablet);
    assert.deepEqual(tablet.store.records.bests, { "classic-4": clock });

    await connect(world, laptop, phone, tablet, phone, laptop, tablet);
    for (const { store } of [phone, laptop, tablet]) {
      assert.deepEqual([store.records.bests, store.hinted.all.length], [older, 2]);
      assert.equal(store.records.history[0].outcome.hinted, true);
    }
  },

  async "a hinted board does not count from an earlier state"(world) {
    const [phone] = world.tabs;
    await world.startGame(phone, "local");
    phone.store.hinted.add(phone.shown.replay.board);
    world.turn(phone, phone.turnsLeft());
    assert.deepEqual(phone.store.records.bests, {});
  },

  async "what the first release left on a device reaches the account whole"(world) {
    const [phone] = world.tabs;
    await world.startGame(phone, "local");
    const { replay, outcome } = phone.turn(phone.turnsLeft(), world.nextTime);
    const history = Array.from({ length: 500 }, (_, index) => {
      const at = now() - 1e6 + index;
      return { id: `1-${index}`, table: "classic-4", run: null, at, outcome };
    });
    const replays = [{ id: "1-499", run: null, table: "classic-4", replay }];
    const stored = { history, replays, bests: { "wrap-5": 7 }, hinted: [{ board: replay.board }] };
    const memory = new MemoryStorage();
    for (const [name, value] of Object.entries(stored))
      memory.setItem(`pipeyard:ada:${name}`, JSON.stringify(value));
    const [old, fresh] = [memory, new MemoryStorage()].map((each) => new Tab(each, world.link));
    await connect(world, old, old, fresh);

    assert.deepEqual(fresh.history, history);
    assert.deepEqual(fresh.store.records.bests, { "wrap-5": 7, "classic-4": outcome.time });
    assert.ok(fresh.store.hinted.has(replay.board));
    assert.deepEqual((await world.link.ask("GET", "history/1-499/")).body.replay, replay);
  },
};

await have("nothing");
for (const [name, tell] of Object.entries(CASES)) {
  const world = await World.open(process.argv[2], {
    choices: 0,
    solved: 0,
    runs: 0,
    solvedApart: 0,
    days: 0,
  });
  await world.link.drain();
  await tell(world).catch((cause) => Promise.reject(new Error(name, { cause })));
}
finish({ passed: Object.keys(CASES).length });
