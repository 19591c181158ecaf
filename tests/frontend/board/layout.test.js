import assert from "node:assert/strict";
import test from "node:test";
import { makeLayout, prepareBoard } from "../../../frontend/static/board/layouts.js";
import { describeTile } from "../../../frontend/static/board/words.js";
import { colourGroups, WET } from "../../../frontend/static/draw/groups.js";
import { boardShape } from "../../../frontend/static/draw/turning.js";
import { distances, joinedTo } from "../../../frontend/static/rules/board.js";
import { Chance } from "../../../frontend/static/rules/chance.js";
import { dealBoard } from "../../../frontend/static/rules/deal.js";
import { BOARD_SHAPES } from "../../../frontend/static/rules/floor.js";
import { GRIDS } from "../../../frontend/static/rules/grids.js";

await prepareBoard({ grid: "hexagonal" });

const ARROWS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** In every shape, walled and wrapping, with the view of those that wrap shifted. */
function everyBoard(grid) {
  const chance = new Chance(7);
  return [undefined, ...Object.keys(BOARD_SHAPES)].flatMap((shape) =>
    [false, true].map((wrap) => {
      // Its rosettes are big, and it takes many to make a ring.
      const least = grid === "rhombitrihexagonal" ? 17 : 9;
      const [width, height] = [least + chance.below(4), least + chance.below(4)];
      const { board } = dealBoard({ game: "pipes", grid, shape, wrap, width, height, seed: 1 });
      const shift = wrap ? [chance.below(21) - 10, chance.below(21) - 10] : [0, 0];
      const cells = [...board.tiles.keys()].filter((cell) => board.tiles[cell]);
      return { board, cells, layout: makeLayout(boardShape({ board }), shift) };
    }),
  );
}

const between = (a, b, part) => a.map((at, axis) => at + part * (b[axis] - at));

/** Where a seat's pipe meets one of its sides. */
function mouth({ spot: [x, y], cell }, layout, face) {
  const { middles, gauge } = layout.form(cell);
  return [x + 0.5 + gauge * middles[face][0], y + 0.5 + gauge * middles[face][1]];
}

for (const grid of Object.keys(GRIDS)) {
  const boards = everyBoard(grid);

  test(`${grid}: arrows lead from every tile to every other, and no two share a place`, () => {
    for (const { cells, layout } of boards) {
      for (const first of [cells[0], cells.at(-1)]) {
        const reached = new Set([first]);
        for (const cell of reached) for (const step of ARROWS) reached.add(layout.walk(cell, step));
        assert.deepEqual(
          cells.filter((cell) => !reached.has(cell)),
          [],
        );
      }
      const places = cells.map((cell) => JSON.stringify(layout.place(cell)));
      assert.equal(new Set(places).size, cells.length);
    }
  });

  test(`${grid}: on a walled board an arrow never leads against its direction`, () => {
    for (const { cells, layout } of boards.filter(({ board }) => !board.wrap)) {
      for (const cell of cells) {
        for (const [across, down] of ARROWS) {
          const next = layout.walk(cell, [across, down]);
          const [[x, y], [toX, toY]] = [layout.centre(cell), layout.centre(next)];
          assert.ok(next === cell || across * (toX - x) + down * (toY - y) > 0);
        }
      }
    }
  });

  test(`${grid}: a point in a tile's outline hits that tile, and its nearest side`, () => {
    for (const { cells, layout } of boards) {
      for (const cell of cells) {
        const corners = layout.outline(cell);
        corners.forEach((corner, face) => {
          const onSide = between(corner, corners[(face + 1) % corners.length], 0.2);
          const point = between(layout.centre(cell), onSide, 0.97);
          assert.deepEqual([layout.cellAt(point), layout.faceNear(cell, point)], [cell, face]);
        });
      }
      assert.equal(layout.cellAt([-0.2, layout.rows / 2]), -1);
    }
  });

  test(`${grid}: each pipe meets its neighbour's, or at an edge a glimpse of it`, () => {
    for (const { board, cells, layout } of boards) {
      const { stride, backs } = board.tiling;
      for (const cell of cells) {
        const seat = layout.seats[cell];
        for (const face of layout.directions(cell).keys()) {
          const other = board.neighbours[stride * cell + face];
          if (other < 0) continue;
          const [x, y] = mouth(seat, layout, face);
          const seats = seat.edge & (1 << face) ? layout.glimpses : [layout.seats[other]];
          const met = seats.filter((beyond) => {
            if (beyond.cell !== other) return false;
            const [backX, backY] = mouth(beyond, layout, backs[stride * cell + face]);
            return Math.hypot(backX - x, backY - y) < 1e-6;
          });
          assert.equal(met.length, 1);
        }
      }
    }
  });

  test(`${grid}: every way that a tile can lie has words of its own`, () => {
    const [{ cells, layout }] = boards;
    for (const form of new Set(cells.map((cell) => layout.form(cell)))) {
      const ways = 1 << form.corners.length;
      const words = Array.from({ length: ways }, (_, tile) => describeTile(tile, form));
      assert.equal(new Set(words).size, ways);
    }
  });

  test(`${grid}: joined tiles share a colour, and only the pump's group has water`, () => {
    for (const { board, cells } of boards) {
      const colours = colourGroups(board, board.tiles);
      const steps = distances(board, board.tiles);
      for (const cell of cells) {
        const joined = joinedTo(board, board.tiles, cell);
        assert.equal(colours[cell] === WET, steps[cell] >= 0);
        assert.equal(colours[cell] > 0, joined.length > 0 || cell === board.pump);
        for (const other of joined) assert.equal(colours[other], colours[cell]);
      }
    }
  });
}

test("sides are spoken clockwise from the top, by where they lie on the screen", () => {
  const [{ layout }] = everyBoard("hexagonal");
  assert.equal(describeTile(3), "elbow, open up and right");
  assert.equal(describeTile(0b001001, layout.form(0)), "straight, open right and left");
  assert.equal(
    describeTile(0b010110, layout.form(0)),
    "junction, open upper right, lower left and upper left",
  );
});
