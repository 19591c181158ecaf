// Samples and checks for the tests of hints, which share no reasoning with the solver.

import assert from "node:assert/strict";
import { formatBoard, makeBoard } from "../../../frontend/static/rules/board.js";
import { Chance } from "../../../frontend/static/rules/chance.js";
import { deductions, nextHint } from "../../../frontend/static/rules/hint.js";
import { Pipes } from "../../../frontend/static/rules/pipes.js";
import { clockwise } from "../../../frontend/static/rules/tile.js";
import { Tree } from "../../../frontend/static/rules/tree.js";

const turned = (tile, times) => (times ? turned(clockwise(tile), times - 1) : tile);
const start = (board, tiles) => new Pipes({ board: formatBoard(board, tiles) });

/** A scrambled tree that nobody has repaired, so it may have several solutions. */
export function roughBoard(size, wrap, seed) {
  const chance = new Chance(seed);
  const grid = makeBoard(size, size, wrap, Array(size * size).fill(15));
  const { tiles } = new Tree(grid, chance, 10, 4);
  return { ...grid, tiles: tiles.map((tile) => turned(tile, chance.below(4))) };
}

/** Tries every layout whose sides agree, but for those that pair two dead ends. */
export function allSolutions(board) {
  const isEnd = (cell) => [1, 2, 4, 8].includes(board.tiles[cell]);
  const fits = (ways, cell) => (way) =>
    [0, 1, 2, 3].every((face) => {
      const [other, open] = [board.neighbours[4 * cell + face], (way >> face) & 1];
      if (other < 0 || (isEnd(cell) && isEnd(other))) return !open;
      return ways[other].some((back) => ((back >> (face ^ 2)) & 1) === open);
    });
  function search(ways) {
    for (let before = ""; before !== `${ways}`; ) {
      before = `${ways}`;
      for (const cell of ways.keys()) ways[cell] = ways[cell].filter(fits(ways, cell));
    }
    if (ways.some((left) => !left.length)) return [];
    const cell = ways.findIndex((left) => left.length > 1);
    if (cell < 0) return start(board, ways.flat()).over ? [ways.flat()] : [];
    return ways[cell].flatMap((way) => search(ways.with(cell, [way])));
  }
  return search(board.tiles.map((tile) => [...new Set([0, 1, 2, 3].map((n) => turned(tile, n)))]));
}

/** Each step holds in every solution that the choices before it leave. Returns the steps. */
export function checkDeductions(board, solutions) {
  const steps = deductions(board);
  const cells = [...board.tiles.keys()].filter((cell) => solutions.length && board.tiles[cell]);
  assert.deepEqual(new Set(steps.map((step) => step.cell)), new Set(cells));
  assert.equal(steps.length, cells.length);
  for (const { cell, way, reason } of steps) {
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
    for (let turns = chance.below(4); turns; turns--) game.apply([0, "cw", cell]);
    if (!chance.below(8)) game.apply([0, "lock", cell]);
  }
  const hints = [];
  while (!game.over) {
    const hint = nextHint(board, game.tiles, game.locked);
    const { cell, way, reason, moves } = hint;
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
