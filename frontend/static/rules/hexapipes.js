// The files of hexapipes, which number cells as we do but give some sides other values.

import "./all-grids.js";
import { gettext } from "../lib/messages.js";
import { checkSize, makeBoard } from "./board.js";
import { choose, ReplayError } from "./game.js";
import { GRIDS } from "./grids.js";
import { Lattice } from "./lattice.js";
import { makeTiling, SQUARE } from "./tiling.js";

/**
 * The board of a file that has a list of `tiles`.
 * @param {{grid?: any, width?: any, height?: any, wrap?: any, tiles: any[]}} file
 */
export function fromHexapipes({ grid = "hexagonal", width, height, wrap = false, tiles: values }) {
  if (typeof grid === "string") grid = grid.trim().toLowerCase();
  choose("grid", grid, GRIDS);
  if (!Number.isSafeInteger(width) || !Number.isSafeInteger(height) || typeof wrap !== "boolean") {
    throw new ReplayError(
      gettext('The file needs a whole "width" and "height", and "wrap" true or false.'),
    );
  }
  checkSize(width, height, wrap);
  if (grid === SQUARE) {
    if (!values.every((value) => Number.isInteger(value) && value >= 0 && value < 16)) {
      throw new ReplayError(gettext("The file's tiles must be whole numbers from 0 to 15."));
    }
    return makeBoard(width, height, wrap, values);
  }
  const cells = makeTiling(grid, width, height, wrap).sides.length;
  if (values.length !== cells) {
    throw new ReplayError(
      gettext(
        "The file's grid is {grid}, on which a {size} board needs {cells} tiles, not {tiles}.",
        { grid, size: `${width}x${height}`, cells: `${cells}`, tiles: `${values.length}` },
      ),
    );
  }
  const tiles = openingsByCell({ grid, width, height, wrap }).map((openings, cell) => {
    const value = values[cell];
    const isOpen = openings.map((opening) => typeof value === "number" && value & opening);
    if (sum(openings.filter((_, face) => isOpen[face])) !== value) {
      throw new ReplayError(
        gettext(
          "The file's tiles do not fit the {grid} grid: tile {cell} must be a whole number that is a sum of some of {openings}.",
          { grid, cell: `${cell}`, openings: [...openings].sort((a, b) => a - b).join(", ") },
        ),
      );
    }
    return sum(isOpen.map((open, face) => (open ? 1 << face : 0)));
  });
  return makeBoard(width, height, wrap, tiles, undefined, grid);
}

/** @param {import("./board.js").Board} board */
export function toHexapipes(board) {
  const { grid, width, height, wrap, walls } = board;
  if (walls.some(Boolean)) {
    throw new ReplayError(gettext("A hexapipes file cannot hold inner walls."));
  }
  const tiles = openingsByCell(board).map((openings, cell) =>
    sum(openings.filter((_, face) => board.tiles[cell] & (1 << face))),
  );
  return { grid, width, height, wrap, tiles };
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** @param {ConstructorParameters<typeof Lattice>[0]} board */
function openingsByCell(board) {
  const lattice = new Lattice(board);
  const byPart = lattice.grid.parts.map(
    ({ sides, openings }) => openings ?? Array.from({ length: sides }, (_, face) => 1 << face),
  );
  return lattice.sites().map(({ part }) => byPart[part]);
}
