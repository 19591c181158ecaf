import assert from "node:assert/strict";
import test from "node:test";
import { formatBoard } from "../../../frontend/static/rules/board.js";
import { Chance } from "../../../frontend/static/rules/chance.js";
import { dealBoard } from "../../../frontend/static/rules/deal.js";
import { dealGraded, grade } from "../../../frontend/static/rules/grade.js";
import { GRIDS } from "../../../frontend/static/rules/grids.js";
import { readBoard } from "../../../frontend/static/rules/read.js";
import { solve } from "../../../frontend/static/rules/solve.js";
import { allSolutions, bruteForce, checkDeductions, followHints, roughBoard } from "./checks.js";

const SEEDS = 12;

/** Swaps two tiles with as many sides, which mostly leaves no solution. */
function spoil(board, chance) {
  const { sides } = board.tiling;
  const alike = [...sides.keys()].filter(
    (at) => board.tiles[at] && sides[at] === sides[board.pump],
  );
  const [a, b] = chance.shuffle(alike);
  return { ...board, tiles: board.tiles.with(a, board.tiles[b]).with(b, board.tiles[a]) };
}

for (const grid of Object.keys(GRIDS)) {
  test(`${grid}: the solver agrees with brute force, and every step holds`, () => {
    const chance = new Chance(1);
    const counts = new Set();
    for (let seed = 0; seed < SEEDS || counts.size < 3; seed++) {
      const rough = roughBoard(grid === "octagonal" ? 4 : 5, seed % 2 === 1, seed, grid);
      const board = seed % 5 ? rough : spoil(rough, chance);
      const all = allSolutions(board);
      const { solutions, fewestTurns } = solve(board);
      assert.deepEqual([solutions, fewestTurns], bruteForce(board, all), formatBoard(board));
      counts.add(solutions);
      checkDeductions(board, all);
      if (all.length && seed < SEEDS / 3) followHints(board, all, chance);
    }
  });

  test(`${grid}: hints on dealt boards are true, need no search, and solve them`, () => {
    const order = { game: "pipes", grid, width: 8, height: 8 };
    const boards = [
      dealBoard({ ...order, shape: "hexagon", walls: true, seed: 1 }).board,
      ...Array.from({ length: SEEDS / 3 }, (_, seed) => {
        const wanted = { grade: seed % 2 ? "hard" : "medium", wrap: seed % 4 > 1, seed };
        return readBoard(dealGraded({ ...order, ...wanted }).board);
      }),
    ];
    for (const [index, board] of boards.entries()) {
      const solutions = [solve(board).solution];
      const reasons = checkDeductions(board, solutions).map((step) => step.reason);
      assert.ok(!reasons.includes("search") && !reasons.includes("choice"));
      assert.equal(reasons.includes("what-if"), grade(board) === "hard", formatBoard(board));
      if (index < 2) followHints(board, solutions, new Chance(index));
    }
  });
}
