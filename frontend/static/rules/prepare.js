import { SQUARE } from "./tiling.js";

/**
 * Loads what a header's board, or an order for the dealer, needs. Await it before using either.
 * @param {{board?: unknown, grid?: string, shape?: string}} wanted
 */
export async function prepare({ board = "", grid = SQUARE, shape }) {
  if (shape || grid !== SQUARE || /^[a-z]/i.test(`${board}`)) await import("./all-grids.js");
}
