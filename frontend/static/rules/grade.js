// Grades, and dealing to order. This only chooses among seeds: it never changes what one deals.

import "./all-grids.js";
import { gettext } from "../lib/messages.js";
import { checkSize, fitsATree, formatBoard } from "./board.js";
import { Chance } from "./chance.js";
import { dealBoard, STYLES, TRAITS } from "./deal.js";
import { deduce, EASY, HARD, MEDIUM } from "./deduce.js";
import { floorTiles } from "./floor.js";
import { checkSeed, choose, ReplayError } from "./game.js";
import { Knowledge } from "./knowledge.js";
import { turnsBetween } from "./tile.js";
import { SQUARE } from "./tiling.js";

export const GRADES = { easy: EASY, medium: MEDIUM, hard: HARD };
// How many tiles are dealt in search of a grade before another will do.
const SEARCH_TILES = 200000;

/**
 * What a grid's ranked boards of Pipes are like. Two sizes give about 40 and about 120 tiles. A
 * band is the least and most steps to solve 100 tiles, turning either way.
 * @type {Record<string, {sizes: number[], band: number[]}>}
 */
export const RANKED_GRIDS = {
  square: { sizes: [4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20, 25], band: [85, 100] },
  hexagonal: { sizes: [5, 7, 10, 15], band: [130, 152] },
  octagonal: { sizes: [5, 8], band: [136, 158] },
  etrat: { sizes: [5, 9], band: [62, 73] },
  cube: { sizes: [6, 9], band: [85, 100] },
  trihexagonal: { sizes: [7, 11], band: [82, 96] },
  snubsquare: { sizes: [7, 10], band: [62, 73] },
  rhombitrihexagonal: { sizes: [5, 10], band: [77, 90] },
  triangular: { sizes: [6, 10], band: [50, 59] },
};
const BIGGEST_FLOW = 12;

/**
 * The hardest level of deduction that a board needs, or null if deduction does not solve it.
 * @param {import("./board.js").Board} board
 */
export function grade(board) {
  if (!fitsATree(board.tiles)) return null;
  const known = Knowledge.of(board);
  for (const [name, level] of Object.entries(GRADES)) {
    if (!deduce(known, [...board.tiles.keys()], level)) break;
    if (known.groups === 1) return name;
  }
  return null;
}

/**
 * A Pipes board and its grade, which is not the one wanted only if the size hardly has any.
 * @param {Omit<import("./deal.js").Order, "game"> & {seed: number, grade: string}} order
 * @returns {{board: string, grade: string}}
 */
export function dealGraded({ seed, grade: wanted, ...order }) {
  const { width, height, wrap = false, grid = SQUARE, shape } = order;
  checkSize(width, height, wrap);
  const nextSeed = seeds("pipes", seed, choose("grade", wanted, GRADES));
  const found = new Map();
  const cells = floorTiles(grid, width, height, wrap, shape).filter(Boolean).length;
  let tries = 50 + Math.floor(SEARCH_TILES / Math.max(cells, 16));
  while (!found.has(wanted) && tries--) {
    const { board } = dealBoard({ ...order, game: "pipes", seed: nextSeed() });
    const name = grade(board);
    if (!found.has(name)) found.set(name, board);
  }
  const [name] = [wanted, "medium", "easy", "hard"].filter((name) => found.has(name));
  return { board: formatBoard(found.get(name)), grade: name };
}

/**
 * Flow leaves no time to ponder. Small walled boards and other grids seldom need a loop.
 * @param {string} game
 * @param {number} size
 * @param {boolean} wrap
 */
export function rankedGrade(game, size, wrap, grid = SQUARE) {
  const hasLoops = grid === SQUARE && (wrap || size >= 6);
  return hasLoops && choose("game", game, TRAITS).isGraded ? "medium" : "easy";
}

/**
 * A board of its table's grade, whose length is within its grid's band.
 * @param {{game: string, size: number, wrap?: boolean, speed?: string, grid?: string,
 *   seed: number}} order
 */
export function dealRanked({ game, size, wrap = false, speed, grid = SQUARE, seed }) {
  const { sizes, band } = choose("grid", grid, RANKED_GRIDS);
  if (grid !== SQUARE && !sizes.includes(size)) {
    throw new ReplayError(
      gettext("A ranked board on the {grid} grid has one of these sizes: {sizes}.", {
        grid,
        sizes: sizes.join(", "),
      }),
    );
  }
  const isTooBig = size > BIGGEST_FLOW && !choose("game", game, TRAITS).takesAnyFloor;
  if (grid === SQUARE && (!sizes.includes(size) || isTooBig)) {
    throw new ReplayError(
      gettext("A ranked board has a side of 4 to 12 cells, or in Pipes 15, 20 or 25."),
    );
  }
  const wanted = rankedGrade(game, size, wrap, grid);
  const nextSeed = seeds(game, seed, GRADES[wanted]);
  for (;;) {
    const order = { game, width: size, height: size, wrap, speed, grid, seed: nextSeed() };
    const { board, solution } = dealBoard(order);
    const [least, most] = band.map((steps) => steps * solution.filter(Boolean).length);
    const length = 100 * countSteps(board, solution);
    if (least <= length && length <= most && grade(board) === wanted) return formatBoard(board);
  }
}

/**
 * The fewest steps from a board's tiles to a solution, turning either way.
 * @type {(board: import("./board.js").Board, solution: number[]) => number}
 */
export const countSteps = ({ tiles, tiling: { sides } }, solution) =>
  tiles.reduce((sum, tile, cell) => {
    const steps = turnsBetween(tile, solution[cell], sides[cell]);
    return sum + Math.min(steps, sides[cell] - steps);
  }, 0);

/**
 * Draws seeds from `seed`, without those whose style never needs `level`.
 * @param {string} game
 * @param {number} seed
 * @param {number} level
 */
function seeds(game, seed, level) {
  const styles = choose("game", game, STYLES);
  const chance = new Chance(checkSeed(seed));
  return () => {
    for (;;) {
      const pick = chance.next();
      if (styles[new Chance(pick).below(styles.length)].level >= level) return pick;
    }
  };
}
