import assert from "node:assert/strict";
import { test } from "node:test";

const PATH = "../../../frontend/static/lib/messages.js";

test("messages are English, with their gaps filled", async () => {
  const { gettext, ngettext, withElements } = await import(PATH);
  const turns = (count) => ngettext("{count} turn", "{count} turns", count);
  assert.deepEqual([0, 1, 1200].map(turns), ["0 turns", "1 turn", "1,200 turns"]);
  assert.equal(gettext("{a} beat {b}", { a: "{b}", b: "$&" }), "{b} beat $&");
  const name = { tag: "bdi" };
  assert.deepEqual(withElements(gettext("Report {name}."), { name }), ["Report ", name, "."]);
});
