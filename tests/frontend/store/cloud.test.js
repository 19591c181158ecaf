/** What the device does with answers that the three-device test never meets. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, game, openPage } from "./fakes.js";

const NOTHING = { saves: [], bests: {}, preferences: {} };
const answer = (body, status = 200) => ({ ok: status === 200, status, body });

/** A page whose pulls find `held`, and whose writes are listed and answered by `write`. */
function pageWith(held, write) {
  const writes = [];
  const request = async (method, path, body) => {
    if (method === "GET") return answer({ ...NOTHING, ...held });
    writes.push(path);
    return write(body);
  };
  return { ...openPage(undefined, { request }), writes };
}

test("many moves take one request, and no change takes none", async () => {
  const { saves, cloud, writes } = pageWith({}, (body) => answer({ ...body, revision: 1 }));
  for (const cells of [[0], [0, 1], [0, 1, 2]]) saves.write("classic", game(cells));

  await cloud.push();
  await cloud.push();

  assert.deepEqual([writes, cloud.isSynced("classic")], [["saves/classic/"], true]);
});

test("a cloud save from a newer release is neither read nor replaced", async () => {
  const { saves, cloud, writes } = pageWith({ saves: [{ slot: "classic", version: 2 }] });
  saves.write("classic", game([0]));

  await cloud.pull();

  assert.deepEqual([writes, cellsOf(saves.read("classic"))], [[], [0]]);
  assert.ok(cloud.slots.get("classic").isNewer);
});

test("a refused save is not sent again until it changes, and is never called synced", async () => {
  const { saves, cloud, writes } = pageWith({}, () => answer({ code: "bad_replay" }, 400));
  saves.write("classic", game([99]));

  await cloud.push();
  await cloud.push();
  assert.deepEqual([writes.length, cloud.isSynced("classic")], [1, false]);

  saves.write("classic", game([0]));
  await cloud.push();
  assert.equal(writes.length, 2);
});

test("moves wait while the server says that someone else is signed in", async () => {
  const { saves, outbox } = pageWith({}, () => answer({ code: "owner" }, 403));
  saves.write("classic", game([0], { run: "r" }));

  await outbox.flush();

  assert.deepEqual([outbox.letters.length, saves.read("classic").run], [1, "r"]);
});

test("a preference that was set here outlasts a pull, and the others follow the cloud", async () => {
  const held = { preferences: { sound: false, size: "7" } };
  const { preferences, cloud } = pageWith(held, (body) =>
    answer({ preferences: Object.assign(held.preferences, body.preferences) }),
  );
  preferences.set("sound", true);

  await cloud.pull();
  assert.deepEqual([preferences.all, held.preferences], Array(2).fill({ sound: true, size: "7" }));

  held.preferences.sound = false;
  await cloud.pull();
  assert.equal(preferences.get("sound", true), false);
});
