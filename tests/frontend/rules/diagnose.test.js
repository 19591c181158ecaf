import assert from "node:assert/strict";
import test from "node:test";
import { explainUnsolved } from "../../../frontend/static/features/tools/cue-words.js";
import { parseBoard } from "../../../frontend/static/rules/board.js";
import { diagnose } from "../../../frontend/static/rules/diagnose.js";

const CASES = {
  "a solved board": ["3x3:9d4a3c342", [], [], ""],
  "open ends": ["3x3:9d8a6cc41", [], [], ""],
  "a loop among open ends": ["3x2:9d1364", ["0,1,3,4"], [], ""],
  "two ends that close each other off": ["3x2:141111", [], ["0,1"], ""],
  "a loop around a wrapping board": ["3x3w:555111111", ["0,1,2"], ["0,1,2"], ""],
  "every end met, in a loop": ["2x2:9c36", ["0,1,2,3"], [], "loop"],
  "every end met, in two groups": ["3x2:154140", [], ["3,4", "0,1,2"], "cut-off"],
  "every end met, with both": ["3x2:9c8362", ["0,1,3,4"], ["2,5", "0,1,3,4"], "loop-and-cut-off"],
};

for (const [name, [id, loops, cutOff, unsolved]] of Object.entries(CASES)) {
  test(name, () => {
    const board = parseBoard(id);
    const found = diagnose(board, board.tiles);
    const shown = (groups) => groups.map((cells) => `${cells.sort()}`);
    assert.deepEqual(shown(found.loops), loops);
    assert.deepEqual(shown(found.cutOff), cutOff);
    assert.equal(found.unsolved, unsolved);
    assert.equal(explainUnsolved(found).startsWith("Every end is met"), !!unsolved);
  });
}
