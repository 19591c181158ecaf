import assert from "node:assert/strict";
import test from "node:test";
import { makeBoard, parseBoard } from "../../../frontend/static/rules/board.js";
import { Chance } from "../../../frontend/static/rules/chance.js";
import { Geometry } from "../../../frontend/static/rules/geometry.js";
import { GRIDS } from "../../../frontend/static/rules/grids.js";
import { layGrid } from "../../../frontend/static/rules/lattice.js";
import { prepare } from "../../../frontend/static/rules/prepare.js";
import { makeTiling } from "../../../frontend/static/rules/tiling.js";

const isNear = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < 1e-6;
const plus = (a, b, times = 1) => ({ x: a.x + times * b.x, y: a.y + times * b.y });

test("a grid must be prepared", async () => {
  const header = { board: "hexagonal-2x2:01090503" };
  await prepare({ board: "3x3:9d8a6cc41" });
  assert.throws(() => parseBoard(header.board), /has not been loaded/);
  await prepare(header);
  assert.equal(parseBoard(header.board).grid, "hexagonal");
});

test("the squares that need no preparing are those of the square grid", () => {
  assert.deepEqual(makeTiling("square", 4, 3, true), layGrid("square", 4, 3, true));
  assert.deepEqual(makeTiling("square", 2, 5, false), layGrid("square", 2, 5, false));
});

function* everyBoard(grid) {
  for (const [width, height] of [
    [5, 5],
    [7, 10],
    [10, 7],
  ]) {
    for (const wrap of [false, true]) {
      const tiles = Array.from(makeTiling(grid, width, height, wrap).sides, (_, at) => +(at !== 7));
      const board = makeBoard(width, height, wrap, tiles, undefined, grid);
      yield [board, new Geometry(board)];
    }
  }
}

for (const grid of Object.keys(GRIDS)) {
  test(`${grid}: a point in a polygon hits that tile, in every copy of the board`, () => {
    const chance = new Chance(1);
    for (const [board, geometry] of everyBoard(grid)) {
      const [across, down] = geometry.periods;
      const laps = () => (board.wrap ? chance.below(5) - 2 : 0);
      geometry.centres.forEach((centre, cell) => {
        const { corners, middles } = geometry.outline(cell);
        corners.forEach((corner, face) => {
          const copy = plus(plus(centre, across, laps()), down, laps());
          const inside = plus(copy, corner, chance.below(99) / 100);
          assert.equal(geometry.hit(inside)?.cell, board.tiles[cell] ? cell : undefined);
          if (!board.tiles[cell]) return;
          const hit = geometry.hit(plus(copy, middles[face], 0.9));
          assert.ok(hit.cell === cell && hit.face === face && isNear(hit.centre, copy));
          const { x, y } = geometry.polygon(cell)[face];
          assert.ok(Math.min(x, y, geometry.width - x, geometry.height - y) > -1e-6);
        });
      });
      if (!board.wrap) assert.equal(geometry.hit({ x: -0.1, y: 1 }), null);
    }
  });

  test(`${grid}: the tile across a side is its neighbour, and a step turns side to side`, () => {
    for (const [board, geometry] of everyBoard(grid)) {
      const { stride, backs } = board.tiling;
      geometry.centres.forEach((centre, cell) => {
        const { middles, step, frame } = geometry.outline(cell);
        middles.forEach((middle, face) => {
          const [x, y] = [Math.cos(face * step), -Math.sin(face * step)];
          const [a, b, c, d] = frame;
          assert.ok(isNear(middle, { x: a * x + c * y, y: b * x + d * y }));
          if (!board.tiles[cell]) return;
          const hit = geometry.hit(plus(centre, middle, 1.05));
          assert.equal(hit?.cell ?? -1, board.neighbours[stride * cell + face]);
          if (hit) assert.equal(hit.face, backs[stride * cell + face]);
        });
      });
    }
  });
}
