// Squares are at hand. The layout of the other grids is loaded with their rules.

import { SQUARE_FORM } from "../draw/form.js";
import { gettext } from "../lib/messages.js";
import { prepare } from "../rules/prepare.js";
import { SQUARE } from "../rules/tiling.js";
import { Layout } from "./layout.js";

/** @import { Point, Shape } from "../draw/drawing.js" */

/** @type {typeof import("./tiled.js") | undefined} */
let loaded;

/** @param {Parameters<typeof prepare>[0]} wanted */
const isTiled = ({ board = "", grid = SQUARE }) => grid !== SQUARE || /^[a-z]/i.test(`${board}`);

/** @param {Parameters<typeof prepare>[0]} wanted */
export const isPrepared = (wanted) => Boolean(loaded) || !isTiled(wanted);

/**
 * Loads what it takes to play and show a header's board, or to deal and show an order's.
 * @param {Parameters<typeof prepare>[0]} wanted
 */
export async function prepareBoard(wanted) {
  const [module] = await Promise.all([isTiled(wanted) && import("./tiled.js"), prepare(wanted)]);
  if (module) loaded = module;
}

/** What `prepareBoard` loads. */
export function tiled() {
  if (!loaded) throw new Error(gettext("The board's grid has not been loaded."));
  return loaded;
}

/** @type {(board: import("../rules/board.js").Board, cell: number) => import("../draw/form.js").Form} */
export const formOf = (board, cell) =>
  board.grid === SQUARE ? SQUARE_FORM : tiled().formOf(board, cell);

/** @type {(shape: Shape, shift?: Point) => Layout} */
export const makeLayout = (shape, shift = [0, 0]) =>
  new Layout(shape, shift, shape.board && tiled().seatTiles(shape.board, shift));
