/** A save's note is stored as a code, and put into words where it is shown. */

import assert from "node:assert/strict";
import { test } from "node:test";
import "../../../frontend/static/games/pipes/notes.js";
import { noteWords } from "../../../frontend/static/shell/notes.js";
import "../definitions.js";
import { game, openPage } from "../store/fakes.js";

const RELEASED = "The server was out of reach, so this game is unranked.";
const answer = (body, status = 200) => ({ ok: status === 200, status, body });

/** The note that a second device finds, of a save that the first sent to the cloud. */
async function throughCloud(note) {
  const saves = [];
  const request = async (method, _path, body) => {
    if (method === "GET") return answer({ saves, bests: {}, preferences: {} });
    saves.push(JSON.parse(JSON.stringify({ ...body, slot: "classic", version: 1, revision: 1 })));
    return answer(saves[0]);
  };
  const [first, second] = [openPage(undefined, { request }), openPage(undefined, { request })];
  first.saves.write("classic", game([0], { note }));
  await first.cloud.push();
  await second.cloud.pull();
  return second.saves.read("classic").note;
}

for (const [what, note, words] of [
  ["a code", { code: "unreached" }, RELEASED],
  ["the first release's sentence", RELEASED, RELEASED],
  [
    "a code with figures",
    { code: "custom-graded", grade: "easy", wanted: "hard" },
    "No hard board of this size was found. This board is easy. Practice is not ranked.",
  ],
  ["a newer release's code", { code: "eclipse" }, ""],
  ["a code that every object has a method for", { code: "constructor" }, ""],
  ["damage", [7], ""],
]) {
  test(`${what} is shown as it should be, here and on a second device`, async () => {
    const { saves } = openPage();
    saves.write("classic", game([0], { note }));

    assert.equal(noteWords(saves.read("classic").note), words);
    assert.equal(noteWords(await throughCloud(note)), words);
  });
}

for (const [reply, code] of [
  [answer({ warning: "Pausiert.", warning_code: "paused" }), "paused"],
  [answer({ error: "Kein Spiel.", code: "not_found" }, 404), "run-missing"],
  [answer({ error: "Falsche Züge.", code: "bad_moves" }, 400), "moves-refused"],
]) {
  test(`the server's word on a run is kept as the code ${code}`, async () => {
    const { saves, outbox } = openPage(undefined, { request: async () => reply });
    saves.write("classic", game([0], { run: "r" }));

    await outbox.flush();

    assert.deepEqual(saves.read("classic").note, { code });
    assert.match(noteWords({ code }), /not ranked\.$/);
  });
}
