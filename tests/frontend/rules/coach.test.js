import assert from "node:assert/strict";
import test from "node:test";
import { yardsticksOf } from "../../../frontend/static/features/teach/coach/comparing.js";
import { parseBoard } from "../../../frontend/static/rules/board.js";
import {
  costsOf,
  dealPractice,
  KINDS,
  review,
} from "../../../frontend/static/rules/coach/review.js";
import { gameAfter } from "../../../frontend/static/rules/coach/trace.js";
import { dealGraded, grade, RANKED_GRIDS } from "../../../frontend/static/rules/grade.js";
import { deductions } from "../../../frontend/static/rules/hint.js";
import { yieldsTo } from "../../../frontend/static/rules/ideas.js";
import { turned, turnsBetween } from "../../../frontend/static/rules/tile.js";
import "../definitions.js";

const GAP = 200;
const deal = (order) =>
  dealGraded({ width: 7, height: 7, grade: "medium", seed: 1, ...order }).board;
const header = (board) => ({ version: 1, game: "pipes", board });

/**
 * A solve in the teacher's order, by the fewest turns, that locks the tiles which need none.
 * `before(step, play)` may add moves, and gives how long to stall before the step.
 */
function logOf(id, before = () => 0) {
  const board = parseBoard(id);
  const replay = { ...header(id), moves: [] };
  const game = gameAfter(replay);
  let time = 0;
  const play = (...move) => {
    time += GAP;
    if (game.apply([time, ...move])) replay.moves.push([time, ...move]);
  };
  for (const step of deductions(board)) {
    const { cell, way } = step;
    const stall = before({ ...step, isWrong: game.tiles[cell] !== way }, play);
    time += stall ? stall - GAP : 0;
    const sides = board.tiling.sides[cell];
    const steps = turnsBetween(game.tiles[cell], way, sides);
    if (!steps) play("lock", cell);
    while (game.tiles[cell] !== way) play(2 * steps > sides ? "ccw" : "cw", cell);
  }
  return replay;
}

const wrongSteps = (id) =>
  deductions(parseBoard(id)).filter(({ cell, way }) => parseBoard(id).tiles[cell] !== way);

for (const grid of Object.keys(RANKED_GRIDS)) {
  test(`planted stalls and a slip are found on the ${grid} grid`, () => {
    const id = deal({ grid, grade: "easy" });
    const wrong = wrongSteps(id);
    const planted = [wrong[5], wrong[1], wrong.at(-1), wrong[3]].map(({ cell }) => cell);
    const lengths = [9000, 7000, 5000, 3000];
    const slipped = wrong[4];
    const replay = logOf(id, ({ cell }, play) => {
      if (cell === wrong[2].cell || cell === slipped.cell) play("lock", slipped.cell);
      return lengths[planted.indexOf(cell)];
    });
    const { stalls, slips, spent, time, turns, fewest } = review(replay);

    assert.deepEqual(
      stalls.map(({ length, index, deduction }) => [
        length,
        replay.moves[index][2],
        deduction.cell,
      ]),
      planted.slice(0, 3).map((cell, place) => [lengths[place], cell, cell]),
    );
    assert.deepEqual(
      slips.map(({ cell, way }) => [cell, way]),
      [[slipped.cell, slipped.way]],
    );
    assert.ok(gameAfter(replay, slips[0].index).locked[slipped.cell]);
    const locks = replay.moves.filter(([, kind, cell]) => kind === "lock" && cell === slipped.cell);
    assert.deepEqual([slips[0].at, slips[0].length], [locks[0][0], locks[1][0] - locks[0][0]]);
    assert.equal(spent.indexOf(Math.max(...spent)), planted[0]);
    assert.equal(
      spent.reduce((a, b) => a + b),
      time,
    );
    assert.equal(turns, fewest);
  });
}

test("a brisk, clean solve has nothing to show, in Flow too", () => {
  const replay = logOf(deal());
  for (const each of [replay, { ...replay, game: "flow", speed: "gentle" }]) {
    const { stalls, slips } = review(each);
    assert.deepEqual([stalls, slips], [[], []]);
  }
});

test("whatever the order of play, a deduction ticks only tiles that then lay rightly", () => {
  for (let seed = 0; seed < 12; seed++) {
    const id = deal({ seed, wrap: seed % 2 > 0, grade: seed % 3 ? "hard" : "medium" });
    const moves = logOf(id).moves.filter(([, kind]) => kind !== "lock");
    moves.sort((a, b) => ((a[2] * 31) % 49) - ((b[2] * 31) % 49));
    let time = 0;
    moves.forEach((move, index) => {
      time += index % 11 === seed % 11 ? 2000 + ((index * 37) % 100) : GAP;
      move[0] = time;
    });
    const replay = { ...header(id), moves };
    const { stalls } = review(replay);
    assert.equal(stalls.length, 3);
    for (const { index, deduction } of stalls) {
      const [then, solution] = [gameAfter(replay, index).tiles, gameAfter(replay).tiles];
      assert.ok(deduction.settled.every((cell) => then[cell] === solution[cell]));
      assert.equal(deduction.way, solution[deduction.cell]);
      assert.equal(deduction.wasRight, then[deduction.cell] === deduction.way);
    }
  }
});

test("turns that were undone or restarted are wasted", () => {
  const id = deal();
  const [{ cell: first }] = deductions(parseBoard(id));
  const replay = logOf(id, ({ cell }, play) => {
    if (cell !== first) return;
    for (const move of [["cw", 8], ["half", 9], ["restart"], ["ccw", 8], ["undo"]]) play(...move);
  });
  const { turns, fewest } = review(replay);
  assert.equal(turns - fewest, 4);
});

test("a wrong point is a slip, which an undo mends", () => {
  const moves = [
    [100, "point-1", 3],
    [900, "undo"],
    [1000, "ccw", 3],
  ];
  const [{ cell, tile, at, length }] = review({ ...header("2x2:8833"), moves }).slips;
  assert.deepEqual([cell, tile, at, length], [3, turned(3, 1, 4), 100, 800]);
});

test("an unsolved game is refused, and left out of the costs", () => {
  const unsolved = { ...header(deal()), moves: [[5000, "cw", 0]] };
  assert.throws(() => review(unsolved), /Only a solved game/);
  assert.deepEqual(costsOf([unsolved]), []);
});

for (const kind of Object.keys(KINDS)) {
  test(`a player who stalls at "${kind}" is told so, and gets boards that need it`, () => {
    const boards = [1, 1000, 2 ** 32 - 1].map((seed) => dealPractice(kind, seed));
    const replays = boards.map((id) => logOf(id, ({ reason }) => (reason === kind ? 4000 : 0)));
    assert.equal(costsOf(replays)[0].kind, kind);
    for (const board of boards.map(parseBoard)) {
      assert.equal(grade(board), KINDS[kind]);
      if (!["ends", "loop", "cut-off"].includes(kind)) continue;
      const others = kind === "ends" ? [] : ["ends", kind === "loop" ? "cut-off" : "loop"];
      assert.equal(yieldsTo(board, others), false);
    }
  });
}

test("a phone that was put down costs a minute at most", () => {
  const id = deal();
  const replay = logOf(id, ({ cell }) => (cell === wrongSteps(id)[0].cell ? 3_600_000 : 0));
  assert.deepEqual(costsOf([replay]), [{ kind: "wall", time: 60_000, stalls: 1 }]);
});

test("a game is held against the others of its kind, without hinted ones", () => {
  const played = (id, table, time, more) => ({
    id,
    table,
    outcome: { status: "solved", time, ...more },
  });
  const history = [
    played("a", "classic-6", 30_000),
    played("b", "classic-6", 1000, { hinted: true }),
    played("c", "daily-2027-01-01", 5000),
    played("d", "classic-6", 50_000),
    { ...played("e", "classic-6", 20_000), former: 25_000 },
    played("f", "daily-2027-01-02", 7000),
    played("g", "practice", 7000),
  ];
  const against = (id) => yardsticksOf(id, { history, bests: { "classic-6": 20_000 } });
  assert.deepEqual(against("e"), { best: 25_000, average: 40_000 });
  assert.deepEqual(against("a"), { best: 20_000, average: null });
  assert.deepEqual(against("f"), { best: 5000, average: 5000 });
  assert.deepEqual(against("g"), { best: null, average: null });
});
