import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { game, MemoryStorage, openPage } from "./fakes.js";

const OUTCOME = { status: "solved" };

/** A page whose requests stay open until the test answers them. */
function slowPage() {
  const asked = [];
  const request = (_method, path, body) =>
    new Promise((resolve) => {
      const answer = (status) => resolve({ ok: status === 200, status, body: {} });
      asked.push({ path, body, answer });
    });
  const page = openPage(new MemoryStorage(), { request });
  const play = (cells, more) => {
    page.saves.write("classic", game(cells, { id: "r", run: "r", ...more }));
    page.outbox.flush();
    return settled();
  };
  return { page, asked, play };
}

test("a finish waits for neither an unanswered batch nor another letter", async () => {
  const { page, asked, play } = slowPage();
  await play([0]);
  page.outbox.post({ method: "PUT", path: "other/" });
  await play([0, 1], { outcome: OUTCOME, over: true });
  const sent = asked.map(({ body }) => [body.from, body.moves.length, body.outcome]);
  assert.deepEqual(sent, [
    [0, 1, undefined],
    [0, 2, OUTCOME],
  ]);

  for (const index of [1, 0, 2]) {
    asked[index].answer(200);
    await settled();
  }
  assert.deepEqual([asked.length, page.outbox.letters], [3, []]);
  assert.equal(page.saves.read("classic").run, "r");
});

test("a finish goes once, and its entry only after it is answered", async () => {
  const { page, asked, play } = slowPage();
  await play([0], { outcome: OUTCOME, over: true });
  page.outbox.post({ method: "PUT", path: "runs/r/entry/" });
  page.outbox.flush();
  await settled();
  assert.equal(asked.length, 1);
  asked[0].answer(200);
  await settled();
  assert.equal(asked[1].path, "runs/r/entry/");
});

test("moves that are refused for now are kept, and sent again", async () => {
  const { page, asked, play } = slowPage();
  await play([0, 1], { outcome: OUTCOME, over: true });
  asked[0].answer(429);
  await settled();
  page.outbox.flush();
  assert.deepEqual(asked[1].body, asked[0].body);
  assert.equal(page.saves.read("classic").run, "r");
});
