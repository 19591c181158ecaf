import assert from "node:assert/strict";
import { test } from "node:test";

/** The real `request`, before a server that gives these statuses in turn. */
async function pageBefore({ mock }, ...statuses) {
  mock.timers.enable({ apis: ["Date"] });
  globalThis.document = { cookie: "csrftoken=a", querySelectorAll: () => [] };
  const fetch = mock.method(globalThis, "fetch", async () =>
    Response.json({ retry_after: 30 }, { status: statuses.shift() }),
  );
  const { request, page } = await import("../../../frontend/static/store/api.js");
  const send = async (path) => [(await request("POST", path, {})).status, fetch.mock.callCount()];
  return { page, send };
}

test("what was throttled is not sent again until the server's wait is over", async (t) => {
  const { send } = await pageBefore(t, 429, 200, 200);
  assert.deepEqual(await send("history/"), [429, 1]);
  t.mock.timers.tick(29_999);
  assert.deepEqual(await send("history/"), [429, 1]);
  assert.deepEqual(await send("runs/"), [200, 2]);
  t.mock.timers.tick(1);
  assert.deepEqual(await send("history/"), [200, 3]);
});

test("neither a busy server nor the last player's wait holds a request back", async (t) => {
  const { page, send } = await pageBefore(t, 503, 429, 200);
  assert.deepEqual(await send("runs/r/moves/"), [503, 1]);
  assert.deepEqual(await send("runs/r/moves/"), [429, 2]);
  page.owner = "ada";
  assert.deepEqual(await send("runs/r/moves/"), [200, 3]);
});
