import assert from "node:assert/strict";
import test from "node:test";
import { distances, formatBoard, turnsBetween } from "../../../frontend/static/rules/board.js";
import { Chance } from "../../../frontend/static/rules/chance.js";
import { Connect } from "../../../frontend/static/rules/connect.js";
import { connectHint } from "../../../frontend/static/rules/connect-hint.js";
import { dealBoard } from "../../../frontend/static/rules/deal.js";
import { solve } from "../../../frontend/static/rules/solve.js";
import { allSolutions, roughBoard } from "./checks.js";

const dealt = (size, seed) => dealBoard({ game: "connect", width: size, height: size, seed });

test("each turn of a hinted tile takes 1 off the fewest turns, until the board is solved", () => {
  for (let seed = 0; seed < 100; seed++) {
    const board = seed % 2 ? dealt(4 + (seed % 5), seed).board : roughBoard(5, true, seed);
    const game = new Connect({ board: formatBoard(board) });
    const chance = new Chance(seed);
    for (let turns = 0; turns < 10; turns++) game.apply([0, "cw", chance.below(game.cells)]);
    const cost = (solution) =>
      solution.reduce((sum, way, cell) => sum + turnsBetween(game.tiles[cell], way), 0);
    let left = Math.min(...allSolutions(board).map(cost));
    while (!game.over) {
      const { cell, turns } = connectHint(board, game.tiles);
      for (let turn = 0; turn < turns; turn++) {
        assert.ok(game.apply([0, "cw", cell]));
        assert.equal(solve(board, game.tiles).fewestTurns, --left);
      }
    }
    assert.equal(left, 0);
    assert.equal(connectHint(board, game.tiles), null);
  }
});

test("hints work outwards from the source", () => {
  const { board, solution } = dealt(8, 1);
  const [tiles, away, steps] = [board.tiles.slice(), distances(board, solution), []];
  for (let hint = connectHint(board, tiles); hint; hint = connectHint(board, tiles)) {
    steps.push(away[hint.cell]);
    tiles[hint.cell] = solution[hint.cell];
  }
  assert.ok(steps.length >= 32);
  assert.ok(steps.every((step, index) => step >= (steps[index - 1] ?? 0)));
});
