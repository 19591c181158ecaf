// Samples and checks for the tests of hints, which share no reasoning with the solver.

import assert from "node:assert/strict";
import "../../../frontend/static/rules/all-grids.js";
import { formatBoard, makeBoard } from "../../../frontend/static/rules/board.js";
import { Chance } from "../../../frontend/static/rules/chance.js";
import { diagnose } from "../../../frontend/static/rules/diagnose.js";
import { floorTiles } from "../../../frontend/static/rules/floor.js";
import { deductions, nextHint } from "../../../frontend/static/rules/hint.js";
import { Pipes } from "../../../frontend/static/rules/pipes.js";
import { turned, turnsBetween } from "../../../frontend/static/rules/tile.js";
import { Tree } from "../../../frontend/static/rules/tree.js";
import { backOf, beyondOf, checkShown, facesOf, turnings } from "./shown.js";

const start = (board, tiles) => new Pipes({ board: formatBoard(board, tiles) });

/** A scrambled tree that nobody has repaired, so it may have several solutions. */
export function roughBoard(size, wrap, seed, grid = "square") {
  const chance = new Chance(seed);
  const floor = makeBoard(size, size, wrap, floorTiles(grid, size, size, wrap), undefined, grid);
  const { sides } = floor.tiling;
  const { tiles } = new Tree(floor, chance, 10, 4);
  return {
    ...floor,
    tiles: tiles.map((tile, at) => turned(tile, chance.below(sides[at]), sides[at])),
  };
}

/** Tries every layout whose sides agree, giving up on one once it has a loop or a closed group. */
export function allSolutions(board) {
  const fits = (ways, cell) => (way) =>
    facesOf(board, cell).every((face) => {
      const [other, open] = [beyondOf(board, cell, face), (way >> face) & 1];
      return other < 0
        ? !open
        : ways[other].some((back) => ((back >> backOf(board, cell, face)) & 1) === open);
    });
  const around = (cell) =>
    facesOf(board, cell)
      .map((face) => beyondOf(board, cell, face))
      .filter((at) => at >= 0);
  function isHopeless(ways) {
    const settled = ways.map((left) => (left.length > 1 ? 0 : left[0]));
    const { loops, cutOff } = diagnose(board, settled);
    return loops.length || cutOff.length;
  }
  function search(ways, changed) {
    for (const cell of changed) {
      const left = ways[cell].filter(fits(ways, cell));
      if (!left.length) return [];
      if (left.length < ways[cell].length) changed.push(...around(cell));
      ways[cell] = left;
    }
    if (isHopeless(ways)) return [];
    const open = [...ways.keys()].filter((cell) => ways[cell].length > 1);
    if (!open.length) return start(board, ways.flat()).over ? [ways.flat()] : [];
    const doubt = (cell) => around(cell).reduce((sum, at) => sum + ways[at].length, 0);
    const cell = open.reduce((best, other) => (doubt(other) < doubt(best) ? other : best));
    return ways[cell].flatMap((way) => search(ways.with(cell, [way]), around(cell)));
  }
  const ways = board.tiles.map((_, cell) => turnings(board, cell));
  return search(ways, [...ways.keys()]);
}

/** What the solver must say: how many solutions (2 for more), and the fewest turns to one. */
export function bruteForce(board, solutions = allSolutions(board)) {
  const { tiles, tiling } = board;
  const costs = solutions.map((ways) =>
    ways.reduce((sum, way, at) => sum + turnsBetween(tiles[at], way, tiling.sides[at]), 0),
  );
  return [Math.min(costs.length, 2), costs.length ? Math.min(...costs) : null];
}

/** Each step follows from what it shows, and holds in every solution still left. Returns them. */
export function checkDeductions(board, solutions) {
  const steps = deductions(board);
  const cells = [...board.tiles.keys()].filter((cell) => solutions.length && board.tiles[cell]);
  assert.deepEqual(new Set(steps.map((step) => step.cell)), new Set(cells));
  assert.equal(steps.length, cells.length);
  const tiles = board.tiles.slice();
  for (const step of steps) {
    const { cell, way, reason } = step;
    checkShown(board, tiles, step);
    tiles[cell] = way;
    const agreeing = solutions.filter((solution) => solution[cell] === way);
    assert.ok(agreeing.length, formatBoard(board));
    if (reason !== "choice") assert.equal(agreeing.length, solutions.length, formatBoard(board));
    solutions = agreeing;
  }
  return steps;
}

/** From a position with random turns and locks, hints alone solve the board. Returns them. */
export function followHints(board, solutions, chance) {
  const game = start(board, board.tiles);
  for (const cell of board.tiles.keys()) {
    for (let turns = chance.below(board.tiling.sides[cell]); turns; turns--)
      game.apply([0, "cw", cell]);
    if (!chance.below(8)) game.apply([0, "lock", cell]);
  }
  const hints = [];
  while (!game.over) {
    const hint = nextHint(board, game.tiles, game.locked);
    const { cell, way, reason, moves } = hint;
    checkShown(board, game.tiles, hint);
    const keepsLocks = (tiles) => tiles.every((t, at) => !game.locked[at] || t === game.tiles[at]);
    assert.equal(reason.startsWith("lock"), !solutions.some(keepsLocks));
    if (reason === "lock") assert.ok(solutions.every((tiles) => tiles[cell] !== game.tiles[cell]));
    else if (reason !== "locks") {
      assert.ok(solutions[reason === "choice" ? "some" : "every"]((tiles) => tiles[cell] === way));
    }
    for (const move of moves) assert.ok(game.apply([0, ...move]));
    assert.equal(game.tiles[cell], way);
    assert.ok(hints.push(hint) <= 2 * game.cells);
  }
  assert.equal(nextHint(board, game.tiles, game.locked), null);
  return hints;
}
