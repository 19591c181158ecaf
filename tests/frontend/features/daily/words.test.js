import assert from "node:assert/strict";
import { test } from "node:test";
import { addMonths, weeksOf } from "../../../../frontend/static/features/daily/months.js";
import { formatShare, shareText } from "../../../../frontend/static/features/daily/share-text.js";
import "../../definitions.js";

// West of Greenwich, where a date read as local time would fall on the day before.
process.env.TZ = "America/Los_Angeles";
globalThis.document = { documentElement: { dataset: { site: "Pipeyard" } } };

const result = (beaten, current) => ({
  date: "2027-02-01",
  attempt: { time: 67_999 },
  times: { beaten },
  streak: { current },
});

test("the shared text gives the day, the time, the standing and the link", () => {
  assert.deepEqual(shareText(result(0.823, 5), "https://example.org").split("\n"), [
    "Pipeyard daily, 1 Feb 2027",
    "🚰 Solved in 1:07, faster than 82% of players",
    "🔥 5 days in a row",
    "https://example.org/daily/",
  ]);
});

test("the shared text leaves out what is nothing to boast of", () => {
  for (const beaten of [null, 0, 0.001])
    assert.deepEqual(shareText(result(beaten, 1), "").split("\n").slice(1), [
      "🚰 Solved in 1:07",
      "/daily/",
    ]);
});

test("only the fastest has beaten 100%", () => {
  assert.deepEqual([0, 0.29, 0.9999, 1].map(formatShare), ["0%", "29%", "99%", "100%"]);
});

test("months step across the year's end", () => {
  assert.deepEqual([addMonths("2026-12", 1), addMonths("2027-01", -1)], ["2027-01", "2026-12"]);
});

test("a month has each of its days once, under its weekday", () => {
  for (const [month, length, weeks] of [
    ["2027-02", 28, 4],
    ["2028-02", 29, 5],
    ["2027-08", 31, 6],
  ]) {
    const cells = weeksOf(month).flat();
    assert.deepEqual([new Set(cells.filter(Boolean)).size, cells.length], [length, 7 * weeks]);
    for (const [index, day] of cells.entries())
      if (day) assert.equal(new Date(day).getUTCDay(), (index + 1) % 7);
  }
});
