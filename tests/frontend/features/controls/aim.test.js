import assert from "node:assert/strict";
import test from "node:test";
import { formOf, prepareBoard } from "../../../../frontend/static/board/layouts.js";
import { SQUARE_FORM } from "../../../../frontend/static/draw/form.js";
import { aim, pointMove } from "../../../../frontend/static/features/controls/aim.js";
import { parseBoard } from "../../../../frontend/static/rules/board.js";
import { deal } from "../../../../frontend/static/rules/deal.js";
import { GRIDS } from "../../../../frontend/static/rules/grids.js";
import { Pipes } from "../../../../frontend/static/rules/pipes.js";
import { solve } from "../../../../frontend/static/rules/solve.js";
import { DOWN, fullTile, LEFT, RIGHT, turned, UP } from "../../../../frontend/static/rules/tile.js";

await prepareBoard({ grid: "hexagonal" });

/** One for each degree, and none along a border between two ways. */
const SWIPES = Array.from({ length: 360 }, (_, degree) => {
  const angle = ((degree + 0.3) * Math.PI) / 180;
  return [40 * Math.cos(angle), 40 * Math.sin(angle)];
});
/** No way may need a truer aim than this many degrees in all. */
const NARROWEST = 44;

for (const grid of Object.keys(GRIDS)) {
  const id = deal({ game: "pipes", grid, width: 7, height: 7, seed: 3 });
  const board = parseBoard(id);
  const cells = [...board.tiles.keys()].filter((cell) => board.tiles[cell]);
  const forms = new Set(cells.map((cell) => formOf(board, cell)));

  test(`${grid}: one swipe reaches every way of every tile, however it lay`, () => {
    for (const form of forms) {
      const sides = form.middles.length;
      for (let tile = 1; tile <= fullTile(sides); tile++) {
        const reached = SWIPES.map((swipe) => aim(tile, form, swipe));
        const ways = new Set(form.middles.map((_, steps) => turned(tile, steps, sides)));
        assert.deepEqual(new Set(reached), ways);
        for (const way of ways)
          assert.ok(reached.filter((each) => each === way).length >= NARROWEST, `${tile}, ${way}`);
        const onceTurned = SWIPES.map((swipe) => aim(turned(tile, 1, sides), form, swipe));
        assert.deepEqual(onceTurned, reached);
      }
    }
  });

  test(`${grid}: a dead end and a line follow the swipe`, () => {
    for (const form of forms) {
      const sides = form.middles.length;
      for (const [face, middle] of form.middles.entries()) {
        assert.equal(aim(1, form, middle), 1 << face);
        if (sides % 2 === 0) assert.ok(aim(1 | (1 << (sides / 2)), form, middle) & (1 << face));
      }
    }
  });

  test(`${grid}: a swipe for each tile solves a board, and locks what it sets`, () => {
    const game = new Pipes({ version: 1, game: "pipes", board: id });
    const { solution } = solve(board);
    for (const cell of cells) {
      if (game.over) break;
      const [tile, form] = [game.tiles[cell], formOf(board, cell)];
      const way = SWIPES.map((swipe) => aim(tile, form, swipe)).find((w) => w === solution[cell]);
      assert.ok(game.apply([cell, pointMove(tile, way, form), cell]));
      assert.ok(game.locked[cell]);
    }
    assert.equal(game.outcome().status, "solved");
  });
}

test("a bend points between its arms, and a T along its stem", () => {
  assert.equal(aim(LEFT | DOWN, SQUARE_FORM, [30, -20]), RIGHT | UP);
  assert.equal(aim(LEFT | UP | DOWN, SQUARE_FORM, [5, 30]), LEFT | RIGHT | DOWN);
});
