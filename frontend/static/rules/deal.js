// The dealer. Links and stored games hold seeds, so what a seed deals must never change.

import { checkSize, distances, formatBoard, makeBoard } from "./board.js";
import { Chance } from "./chance.js";
import { deduce, EASY, findPatches, HARD, MEDIUM } from "./deduce.js";
import { SPEEDS } from "./flow.js";
import { checkSeed, choose } from "./game.js";
import { Knowledge } from "./knowledge.js";
import { CROSS, clockwise } from "./tile.js";
import { Tree } from "./tree.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {{game: string, width: number, height: number, wrap?: boolean, speed?: string}} Order
 */

// A seed picks one of its game's styles: how often in 100 a pipe runs on, the most openings of a
// tile, and the hardest level that the board may need. Short runs make harder boards.
export const STYLES = {
  pipes: [
    { runs: 65, maxOpenings: 3, level: EASY },
    { runs: 50, maxOpenings: 3, level: MEDIUM },
    { runs: 25, maxOpenings: 3, level: MEDIUM },
    { runs: 20, maxOpenings: 3, level: HARD },
  ],
  flow: [{ runs: 80, maxOpenings: 3, level: MEDIUM }],
  connect: [{ runs: 40, maxOpenings: 4, level: MEDIUM }],
};
const TILES_PER_REPAIR = 6;
// A tree is given up after this many rounds of repair, and one more for every 16 tiles.
const SPARE_ROUNDS = 10;

/**
 * The game ID of a board with one solution, which needs no guessing.
 * @param {Order & {seed: number}} order
 */
export function deal(order) {
  return formatBoard(dealBoard(order).board);
}

/**
 * A dealt board and its solution.
 * @param {Order & {seed: number}} order
 */
export function dealBoard({ game, width, height, seed, wrap = false, speed }) {
  const styles = choose("game", game, STYLES);
  const pace = game === "flow" ? choose("speed", speed, SPEEDS) : null;
  checkSize(width, height, wrap);
  const grid = makeBoard(width, height, wrap, Array(width * height).fill(CROSS));
  const chance = new Chance(checkSeed(seed));
  const { runs, maxOpenings, level } = styles[chance.below(styles.length)];
  // Ever longer runs: only they keep the liquid's front narrow on a big Flow board.
  for (let attempt = 0; ; attempt++) {
    const tree = new Tree(grid, chance, pace ? runs + attempt : runs, maxOpenings);
    if (pace && !canKeepUp(grid, tree.tiles, pace)) continue;
    if (repair(tree, level) && (!pace || canKeepUp(grid, tree.tiles, pace))) {
      return { board: { ...grid, tiles: scramble(tree.tiles, chance) }, solution: tree.tiles };
    }
  }
}

/**
 * Changes the tree wherever deduction gets stuck, until it no longer does.
 * @param {Tree} tree
 * @param {number} level
 */
function repair(tree, level) {
  const cells = [...tree.tiles.keys()];
  for (let round = 0; round < SPARE_ROUNDS + (cells.length >> 4); round++) {
    const known = Knowledge.of(tree.grid, tree.tiles);
    deduce(known, cells, level);
    if (known.groups === 1) return true;
    for (const patch of findPatches(known, cells)) {
      const wanted = Math.ceil(patch.length / TILES_PER_REPAIR);
      if (regraftSome(tree, tree.chance.shuffle(patch), wanted)) continue;
      const around = patch.flatMap((cell) => known.beyond(cell, CROSS));
      regraftSome(tree, around, 1);
    }
  }
  return false;
}

/**
 * Regrafts the first of `cells` that allow it. Returns how many did.
 * @param {Tree} tree
 * @param {number[]} cells
 * @param {number} wanted
 */
function regraftSome(tree, cells, wanted) {
  let done = 0;
  for (const cell of cells) {
    if (tree.regraft(cell) && ++done === wanted) break;
  }
  return done;
}

/**
 * Whether a player who sets a tile every 0.3 steps stays ahead of Flow's liquid.
 * @param {Board} grid
 * @param {number[]} solution
 * @param {number[]} pace
 */
function canKeepUp(grid, solution, [grace, step]) {
  return distances(grid, solution)
    .sort((a, b) => a - b)
    .every((steps, index) => 3 * step * (index + 1) <= 10 * (grace + steps * step));
}

/**
 * Turns every tile at random, until at least half of them are wrong.
 * @param {number[]} solution
 * @param {Chance} chance
 */
function scramble(solution, chance) {
  for (;;) {
    const tiles = solution.map((tile) => {
      for (let turns = chance.below(4); turns; turns--) tile = clockwise(tile);
      return tile;
    });
    const wrong = tiles.filter((tile, cell) => tile !== solution[cell]);
    if (2 * wrong.length >= tiles.length) return tiles;
  }
}
