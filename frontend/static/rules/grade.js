// Grades, and dealing to order. This only chooses among seeds: it never changes what one deals.

import { checkSize, fitsATree, formatBoard } from "./board.js";
import { Chance } from "./chance.js";
import { dealBoard, STYLES } from "./deal.js";
import { deduce, EASY, HARD, MEDIUM } from "./deduce.js";
import { checkSeed, choose, ReplayError } from "./game.js";
import { Knowledge } from "./knowledge.js";
import { turnsBetween } from "./tile.js";

export const GRADES = { easy: EASY, medium: MEDIUM, hard: HARD };
// How many tiles are dealt in search of a grade before another will do.
const SEARCH_TILES = 200000;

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
 * @param {{width: number, height: number, wrap?: boolean, seed: number, grade: string}} order
 * @returns {{board: string, grade: string}}
 */
export function dealGraded({ width, height, wrap = false, seed, grade: wanted }) {
  checkSize(width, height, wrap);
  const nextSeed = seeds("pipes", seed, choose("grade", wanted, GRADES));
  const found = new Map();
  let tries = 50 + Math.floor(SEARCH_TILES / Math.max(width * height, 16));
  while (!found.has(wanted) && tries--) {
    const { board } = dealBoard({ game: "pipes", width, height, wrap, seed: nextSeed() });
    const name = grade(board);
    if (!found.has(name)) found.set(name, board);
  }
  const [name] = [wanted, "medium", "easy", "hard"].filter((name) => found.has(name));
  return { board: formatBoard(found.get(name)), grade: name };
}

/**
 * Flow leaves no time to ponder, and small walled boards hardly ever need a loop.
 * @param {string} game
 * @param {number} size
 * @param {boolean} wrap
 */
export const rankedGrade = (game, size, wrap) =>
  game === "pipes" && (wrap || size >= 6) ? "medium" : "easy";

/**
 * A board of its table's grade that takes 0.85 to 1 quarter turn a tile, turning either way.
 * @param {{game: string, size: number, wrap?: boolean, speed?: string, seed: number}} order
 */
export function dealRanked({ game, size, wrap = false, speed, seed }) {
  if (!(size >= 4 && size <= 12)) {
    throw new ReplayError("A ranked board has a side of 4 to 12 cells.");
  }
  const wanted = rankedGrade(game, size, wrap);
  const nextSeed = seeds(game, seed, GRADES[wanted]);
  for (;;) {
    const order = { game, width: size, height: size, wrap, speed, seed: nextSeed() };
    const { board, solution } = dealBoard(order);
    const length = board.tiles
      .map((tile, cell) => turnsBetween(tile, solution[cell]))
      .reduce((sum, turns) => sum + Math.min(turns, 4 - turns), 0);
    const inBand = 17 * size ** 2 <= 20 * length && length <= size ** 2;
    if (inBand && grade(board) === wanted) return formatBoard(board);
  }
}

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
