import assert from "node:assert/strict";
import { test } from "node:test";

const PATH = "../../../frontend/static/lib/messages.js";

test("without a catalogue, messages are English with their gaps filled", async () => {
  const { gettext, ngettext, withElements } = await import(PATH);
  const turns = (count) => ngettext("{count} turn", "{count} turns", count);
  assert.deepEqual([0, 1, 1200].map(turns), ["0 turns", "1 turn", "1,200 turns"]);
  assert.equal(gettext("{a} beat {b}", { a: "{b}", b: "$&" }), "{b} beat $&");
  const name = { tag: "bdi" };
  assert.deepEqual(withElements(gettext("Report {name}."), { name }), ["Report ", name, "."]);
});

test("a catalogue gives its own order, contexts and plural forms", async () => {
  const formOf = (n) =>
    n === 1 ? 0 : n % 10 > 1 && n % 10 < 5 && (n % 100) - (n % 10) !== 10 ? 1 : 2;
  const catalogue = {
    language: "pl",
    forms: Array.from({ length: 200 }, (_, n) => formOf(n)).join(""),
    messages: {
      "{a} beat {b}": "{b} < {a}",
      "verb\x04Turn": "verb",
      "{count} turn": ["one {count}", "few {count}", "many {count}"],
    },
  };
  const second = { ...catalogue, messages: { Pause: "Pauza" } };
  const scripts = [catalogue, second].map((each) => ({ textContent: JSON.stringify(each) }));
  globalThis.document = { querySelectorAll: () => scripts };
  const { gettext, ngettext, pgettext } = await import(`${PATH}?pl`);
  assert.equal(gettext("{a} beat {b}", { a: "Ada", b: "Eve" }), "Eve < Ada");
  assert.equal(gettext("Pause"), "Pauza");
  assert.deepEqual([pgettext("verb", "Turn"), gettext("Turn")], ["verb", "Turn"]);
  const turns = (count) => ngettext("{count} turn", "{count} turns", count);
  assert.deepEqual([1, 3, 201, 312, 322].map(turns), [
    "one 1",
    "few 3",
    "many 201",
    "many 312",
    "few 322",
  ]);
});
