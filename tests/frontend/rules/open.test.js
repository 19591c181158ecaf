import assert from "node:assert/strict";
import test from "node:test";
import { openBoard } from "../../../frontend/static/rules/open.js";

test("a pasted board comes back clean, with its grade", () => {
  const expected = { board: "3x3:9d8a6cc41", solutions: 1, grade: "easy" };
  assert.deepEqual(openBoard(" 3: 9D8 A6C C41\n"), expected);
});

test("a board with several solutions opens, and says so", () => {
  const board = "4x3:83619de61c62";
  assert.deepEqual(openBoard(board), { board, solutions: 2, grade: null });
});

test("a board that cannot be played is refused with the cause", () => {
  assert.throws(() => openBoard("3x3:111111111"), /no solution/);
  assert.throws(() => openBoard(`12x12w:11${"3".repeat(142)}`), /too hard/);
});
