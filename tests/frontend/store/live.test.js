import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { Line } from "../../../frontend/static/store/line.js";
import { Live } from "../../../frontend/static/store/live.js";
import { game, MemoryStorage, openPage } from "./fakes.js";

const OUTCOME = { status: "solved" };

/** A page that watches one topic, with the test at the other end of its sockets. */
async function livePage({ mock }) {
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const [sockets, requests, told] = [[], [], []];
  const live = new Live(
    new Line(() => {
      const sent = [];
      sockets.push({ sent, send: (text) => sent.push(JSON.parse(text)), close() {} });
      return sockets.at(-1);
    }),
  );
  const request = async (_method, _path, body) => {
    requests.push(body);
    return { ok: true, status: 200, body: {} };
  };
  const page = openPage(new MemoryStorage(), { request });
  page.outbox.carry = (letter, fallBack) => live.carry(letter, fallBack);
  live.watch("room:A", {
    hear: (data) => told.push(data),
    refresh: () => told.push("refresh"),
    refused: () => told.push("refused"),
  });
  const say = (item) => {
    sockets.at(-1).onmessage({ data: JSON.stringify([item]) });
    return settled();
  };
  const sent = (type) => sockets.at(-1).sent.filter((message) => message.type === type);
  const answer = (type, status = 200, body = {}) => say({ id: sent(type).at(-1).id, status, body });
  const greet = async () => {
    await say({ news: true });
    await answer("time", 200, { now: 1e12 });
    await answer("watch");
  };
  const play = (cells, more) => {
    page.saves.write("classic", game(cells, { id: "r", run: "r", ...more }));
    page.outbox.flush();
    return settled();
  };
  const wait = (time) => {
    mock.timers.tick(time);
    return settled();
  };
  await greet();
  return { page, live, sockets, requests, told, say, sent, answer, greet, play, wait };
}

test("a letter stays until the socket has answered, and the next repeats no move", async (t) => {
  const { page, requests, sent, answer, play } = await livePage(t);
  await play([0]);
  await play([0, 1]);
  assert.equal(page.outbox.letters.length, 1);
  await answer("moves");
  await answer("moves");
  const parts = sent("moves").map(({ body }) => `${body.from}+${body.moves.length}`);
  assert.deepEqual([parts, requests, page.outbox.letters], [["0+1", "1+1"], [], []]);
});

test("a letter whose socket closes or stays silent goes as a request", async (t) => {
  const { page, sockets, requests, greet, play, wait } = await livePage(t);
  await play([0]);
  sockets[0].onclose();
  await wait(750);
  await greet();
  await play([0, 1]);
  await wait(5000);
  assert.deepEqual([requests.map(({ from }) => from), page.outbox.letters], [[0, 1], []]);
});

test("an end does not wait long for a silent socket", async (t) => {
  const { requests, play, wait } = await livePage(t);
  await play([0], { outcome: OUTCOME, over: true });
  assert.equal(requests.length, 0);
  await wait(600);
  assert.deepEqual(requests[0].outcome, OUTCOME);
});

test("a socket with old cookies cannot cost a game its run", async (t) => {
  const { page, sockets, requests, answer, play } = await livePage(t);
  await play([0]);
  await answer("moves", 404, { code: "not_found" });
  assert.deepEqual([requests.length, page.saves.read("classic").run, sockets.length], [1, "r", 2]);
});

test("a busy server keeps the letter waiting, and is not asked twice", async (t) => {
  const { page, requests, answer, play } = await livePage(t);
  await play([0]);
  await answer("moves", 429, { code: "throttled" });
  assert.deepEqual([requests.length, page.outbox.letters.length], [0, 1]);
});

test("an end that the socket has no room for goes as a request at once", async (t) => {
  const { page, sockets, requests, answer, play } = await livePage(t);
  await play([0], { outcome: OUTCOME, over: true });
  await answer("moves", 503, { code: "unavailable" });
  assert.deepEqual([requests[0].outcome, page.outbox.letters, sockets.length], [OUTCOME, [], 1]);
});

test("a watcher reads again while there is no news, and once it is back", async (t) => {
  const { told, say, greet, wait } = await livePage(t);
  await say({ topic: "room:A", data: "hello" });
  await wait(2000);
  assert.deepEqual(told.splice(0), ["refresh", "hello"]);
  await say({ news: false });
  await wait(2000);
  await wait(2000);
  assert.equal(told.splice(0).length, 2);
  await greet();
  await say({ topic: "room:A", dismissed: true });
  await wait(2000);
  assert.deepEqual(told, ["refresh", "refused"]);
});

test("sockets that fail are tried ever less often", async (t) => {
  const { sockets, wait } = await livePage(t);
  for (let second = 0; second < 300; second++) {
    sockets.at(-1).onclose?.();
    await wait(1000);
  }
  assert.ok(sockets.length > 8 && sockets.length < 18, `${sockets.length} sockets`);
});

test("the server's time is taken from the quickest answer", async (t) => {
  const { live } = await livePage(t);
  live.noteServerTime(1e12 - 10_000, performance.now() - 60_000);
  assert.ok(Math.abs(live.serverNow() - 1e12) < 10_000);
});
