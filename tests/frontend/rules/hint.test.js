import assert from "node:assert/strict";
import test from "node:test";
import { explain } from "../../../frontend/static/features/teach/reasons.js";
import { formatBoard, parseBoard } from "../../../frontend/static/rules/board.js";
import { Chance } from "../../../frontend/static/rules/chance.js";
import { dealBoard } from "../../../frontend/static/rules/deal.js";
import { REASONS } from "../../../frontend/static/rules/evidence.js";
import { dealGraded, grade } from "../../../frontend/static/rules/grade.js";
import { deductions, nextHint } from "../../../frontend/static/rules/hint.js";
import { LESSON_BOARDS } from "../../../frontend/static/rules/lesson-boards.js";
import { Pipes } from "../../../frontend/static/rules/pipes.js";
import { solve } from "../../../frontend/static/rules/solve.js";
import { allSolutions, checkDeductions, followHints, roughBoard } from "./checks.js";
import { checkShown } from "./shown.js";

const SEEDS = [...Array(300).keys()];
const rank = (reason) => REASONS.indexOf(reason);
const hardest = (steps) => Math.max(...steps.map((step) => rank(step.reason)));

function dealt(seed) {
  const size = 4 + (seed % 6);
  return dealBoard({ game: "pipes", width: size, height: size, wrap: seed % 12 > 5, seed }).board;
}

test("on dealt boards each deduction holds, and the hardest gives the grade", () => {
  const grades = new Set();
  for (const board of SEEDS.map(dealt)) {
    const needed = hardest(checkDeductions(board, allSolutions(board)));
    assert.ok(needed <= rank("what-if"));
    const name = needed < rank("loop") ? "easy" : needed < rank("what-if") ? "medium" : "hard";
    assert.equal(grade(board), name);
    grades.add(name);
  }
  assert.equal(grades.size, 3);
});

test("hints solve a dealt board from any position", () => {
  for (const seed of SEEDS.slice(0, 100)) {
    followHints(dealt(seed), allSolutions(dealt(seed)), new Chance(seed));
  }
});

test("with any number of solutions deductions hold, hints solve, and each has a sentence", () => {
  const reasons = new Set();
  const boards = SEEDS.map((seed) => roughBoard(4 + (seed % 3), seed % 4 > 0, seed));
  const needsSearch = parseBoard("6x6w:851428ede97eea41e9d36ad3427ea4592681");
  for (const [seed, board] of [...boards, needsSearch].entries()) {
    const solutions = allSolutions(board);
    const steps = checkDeductions(board, solutions);
    for (const step of [...steps, ...followHints(board, solutions, new Chance(seed))]) {
      reasons.add(step.reason);
      assert.match(explain(step), /^[A-Z][^.]+\.$/);
      assert.equal(/\blit\b/.test(explain(step)) && !step.because.length, false);
    }
  }
  assert.deepEqual(reasons, new Set([...REASONS, "lock", "locks"]));
});

test("on hard boards, walled and wrapping, each reason follows from the tiles that it shows", () => {
  const whatIfs = { false: 0, true: 0 };
  for (const seed of SEEDS) {
    const [size, wrap] = [6 + (seed % 5), seed % 2 === 1];
    const order = { width: size, height: size, wrap, seed, grade: "hard" };
    const board = parseBoard(dealGraded(order).board);
    const tiles = board.tiles.slice();
    for (const step of deductions(board)) {
      checkShown(board, tiles, step);
      tiles[step.cell] = step.way;
      if (step.reason === "what-if") whatIfs[wrap]++;
    }
  }
  assert.ok(whatIfs.false >= 150 && whatIfs.true >= 150);
});

test("a first hint with nothing settled lights all that it rests on, and no tile to spare", () => {
  const board = parseBoard("7x7w:94831e362627bee472e5133ceba4131bea87bc87491563433");
  const hint = nextHint(board, board.tiles);
  assert.deepEqual([hint.reason, hint.settled], ["what-if", []]);
  assert.doesNotMatch(explain(hint), /two ways/);
  checkShown(board, board.tiles, hint);
  for (const spare of hint.because) {
    const because = hint.because.filter((cell) => cell !== spare);
    assert.throws(() => checkShown(board, board.tiles, { ...hint, because }));
  }
});

test("a hint is the first deduction that ends at a wrong tile, whatever else is turned", () => {
  const board = dealt(11);
  const steps = deductions(board);
  const tiles = board.tiles.slice();
  for (const step of steps.filter(({ cell, way }) => tiles[cell] !== way)) {
    const { moves, ...hint } = nextHint(board, tiles);
    assert.deepEqual(hint, step);
    assert.equal(moves.length, 1);
    tiles[step.cell] = step.way;
  }
  assert.deepEqual(deductions({ ...board, tiles }), steps);
});

test("a step by neighbours lights only tiles that were settled before it", () => {
  for (const board of SEEDS.slice(0, 50).map(dealt)) {
    const settled = new Set();
    for (const { cell, reason, because } of deductions(board)) {
      if (reason === "neighbour") assert.ok(because.every((other) => settled.has(other)));
      settled.add(cell);
    }
  }
});

test("a loop and a cut-off group are lit, with the neighbours that rule other ways out", () => {
  const lit = (id) => nextHint(parseBoard(id), parseBoard(id).tiles).because.sort();
  assert.deepEqual(lit("4x4:8948be8abbb62234"), [1, 4, 8, 9]);
  assert.deepEqual(lit("4x4:9488a176bd7c2362"), [1, 2, 3, 4, 6, 7]);
});

test("a board with no solution has no hint and no steps", () => {
  const board = parseBoard("3x3:111111111");
  assert.equal(nextHint(board, board.tiles), null);
  assert.deepEqual(deductions(board), []);
});

test("the biggest boards are taught to the end", () => {
  const order = { width: 50, height: 50, wrap: true, seed: 1, grade: "hard" };
  for (const board of [parseBoard(dealGraded(order).board), roughBoard(50, true, 1)]) {
    const tiles = board.tiles.slice();
    const steps = deductions(board);
    for (const { cell, way } of steps.slice(0, -5)) tiles[cell] = way;
    for (let hint = nextHint(board, tiles); hint; hint = nextHint(board, tiles)) {
      tiles[hint.cell] = hint.way;
    }
    assert.ok(new Pipes({ board: formatBoard(board, tiles) }).over);
  }
});

for (const { idea, board: id, turn } of LESSON_BOARDS) {
  test(`the lesson on "${idea}" needs that idea and nothing harder`, () => {
    const game = new Pipes({ board: id });
    assert.equal(solve(game.board).solutions, 1);
    const hints = turn.map((cell) => {
      const hint = nextHint(game.board, game.tiles);
      assert.deepEqual(hint.moves, [["cw", cell]]);
      checkShown(game.board, game.tiles, hint);
      game.apply([0, "cw", cell]);
      return hint;
    });
    assert.equal(hints[0].reason, idea);
    assert.equal(hardest(hints), rank(idea));
    assert.equal(game.status, "solved");
  });
}
