import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  headerOf,
  isOpen,
  listLevels,
  skipUsedOn,
  starsWon,
} from "../../../../frontend/static/features/journey/levels.js";
import { TITLES } from "../../../../frontend/static/features/journey/words.js";
import { IDEAS } from "../../../../frontend/static/features/teach/ideas.js";
import { distances, parseBoard, turnsBetween } from "../../../../frontend/static/rules/board.js";
import { Flow } from "../../../../frontend/static/rules/flow.js";
import { grade } from "../../../../frontend/static/rules/grade.js";
import { deductions, nextHint } from "../../../../frontend/static/rules/hint.js";
import { ideasIn, needs, shows, yieldsTo } from "../../../../frontend/static/rules/ideas.js";
import { Pipes } from "../../../../frontend/static/rules/pipes.js";
import { solve } from "../../../../frontend/static/rules/solve.js";

const chapters = JSON.parse(
  readFileSync(new URL("../../../../journey/levels.json", import.meta.url)),
);
const order = chapters.map(({ idea }) => idea);
const levels = listLevels(chapters);

/** Taps from the pump outwards, at a slow player's pace. */
function tapThrough(level) {
  const game = new (level.speed ? Flow : Pipes)({ version: 1, ...headerOf(level) });
  const { board } = game;
  const { solution } = solve(board);
  const steps = distances(board, solution);
  let time = 0;
  for (const cell of [...solution.keys()].sort((a, b) => steps[a] - steps[b])) {
    const taps = turnsBetween(board.tiles[cell], solution[cell], board.tiling.sides[cell]);
    for (let tap = 0; tap < taps; tap++) {
      time += 1500;
      game.apply([time, "cw", cell]);
    }
  }
  return game.outcome();
}

test("there are 120 different levels or more, and a chapter for every idea and grid", () => {
  assert.ok(levels.length >= 120);
  assert.equal(new Set(levels.map(({ board }) => board)).size, levels.length);
  assert.deepEqual(order, Object.keys(TITLES));
  assert.equal(new Set(levels.map(({ board }) => parseBoard(board).grid)).size, 9);
});

for (const [index, idea] of order.entries()) {
  const earlier = order.slice(0, index);
  const own = levels.filter((level) => level.idea === idea);

  test(`each level of "${idea}" has one solution, needs that idea and no later one`, () => {
    for (const level of own) {
      const board = parseBoard(level.board);
      const steps = deductions(board);
      assert.equal(solve(board).solutions, 1, level.board);
      assert.ok(needs(idea, earlier, board, steps), level.board);
      const met = ideasIn(board, steps, Boolean(level.speed));
      assert.ok(met.includes(idea), level.board);
      const untaught = met.filter((each) => each !== idea && !earlier.includes(each));
      assert.deepEqual(untaught, [], level.board);
      const mayTry = index >= order.indexOf("what-if");
      assert.ok(mayTry ? grade(board) : yieldsTo(board, [...earlier, idea]), level.board);
    }
  });

  test(`each par of "${idea}" is met by tapping alone, with none to spare`, () => {
    for (const level of own) {
      const outcome = tapThrough(level);
      assert.deepEqual(starsWon(level, outcome), [true, true, true], level.board);
      assert.equal(outcome.turns, level.par);
    }
  });

  test(`"${idea}" opens with a lesson on a tiny board, whose first marked tile shows it`, () => {
    assert.equal(own[0].lesson, idea);
    for (const { board: id, lesson, par } of own.filter(({ lesson }) => lesson)) {
      const board = parseBoard(id);
      assert.ok(IDEAS[lesson]);
      assert.ok(board.tiles.filter(Boolean).length <= 24 && par <= 4, id);
      assert.ok(shows(lesson, board, nextHint(board, board.tiles)), id);
    }
  });
}

test("a board of one chapter does not pass for needing a later one's idea", () => {
  const reasoning = ["wall", "ends", "loop", "cut-off"];
  for (const level of levels.filter(({ idea }) => reasoning.includes(idea))) {
    const board = parseBoard(level.board);
    const steps = deductions(board);
    for (const later of order.slice(order.indexOf(level.idea) + 1)) {
      const earlier = order.slice(0, order.indexOf(later));
      // Any board can be played as Flow.
      assert.equal(
        needs(later, earlier, board, steps),
        later === "flow",
        `${later} ${level.board}`,
      );
    }
  }
});

test("each star is won apart, and none without a solve", () => {
  const won = (status, hinted, turns) => starsWon({ par: 5 }, { status, hinted, turns });
  assert.deepEqual(won("solved", true, 5), [true, false, true]);
  assert.deepEqual(won("solved", false, 6), [true, true, false]);
  assert.deepEqual(won("leaked", false, 0), [false, false, false]);
});

test("a level opens once the one before is solved or skipped", () => {
  const open = (...stars) => levels.filter((level) => isOpen(level, new Map(stars))).length;
  assert.deepEqual([open(), open([1, 3]), open([1, 3], [2, 0])], [1, 2, 3]);
});

test("a chapter allows one skip at a time, and Flow any number", () => {
  const blocker = (number, ...stars) => skipUsedOn(levels[number - 1], levels, new Map(stars));
  assert.equal(blocker(5, [3, 0]).number, 3);
  assert.equal(blocker(5, [3, 1]), undefined);
  assert.equal(blocker(12, [3, 0]), undefined);
  const { number } = levels.find(({ speed }) => speed);
  assert.equal(blocker(number + 1, [number, 0]), undefined);
});
