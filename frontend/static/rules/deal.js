// The dealer. Links and stored games hold seeds, so what a seed deals must never change.

import { gettext } from "../lib/messages.js";
import { checkSize, distances, formatBoard, makeBoard } from "./board.js";
import { Chance } from "./chance.js";
import { deduce, EASY, findPatches, HARD, MEDIUM } from "./deduce.js";
import { checkSeed, choose, ReplayError } from "./game.js";
import { Knowledge } from "./knowledge.js";
import { SPEEDS } from "./speeds.js";
import { CROSS, DOWN, RIGHT, turned } from "./tile.js";
import { allGrids, keepingLatest, SQUARE } from "./tiling.js";
import { Tree } from "./tree.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {{game: string, width: number, height: number, wrap?: boolean, speed?: string,
 *   grid?: string, shape?: string, walls?: boolean}} Order only Pipes takes the last three. Await
 *   `prepare(order)` before dealing on another grid or in a shape.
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
/**
 * What the dealer needs to know of a game, beside its styles. A liquid has a speed, which a player
 * must be able to keep up with. Any floor means other grids, shapes, inner walls and the big ranked
 * sizes. A graded game's boards may be dealt to a grade above Easy.
 * @type {Record<string, {hasLiquid?: boolean, takesAnyFloor?: boolean, isGraded?: boolean}>}
 */
export const TRAITS = {
  pipes: { takesAnyFloor: true, isGraded: true },
  flow: { hasLiquid: true },
  connect: {},
};
// Off the square grid it is long runs that call for a what-if.
const HARD_RUNS = 85;
const TILES_PER_REPAIR = 6;
// A tree is given up after this many rounds of repair, and one more for every 16 tiles.
const SPARE_ROUNDS = 10;
// With inner walls, how many in 100 of the edges that no pipe crosses get one.
const WALL_SHARE = 15;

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
export function dealBoard(order) {
  const { game, width, height, seed, wrap = false, speed, grid = SQUARE, shape, walls } = order;
  const styles = choose("game", game, STYLES);
  const pace = TRAITS[game].hasLiquid ? choose("speed", speed, SPEEDS) : null;
  if (!TRAITS[game].takesAnyFloor && (grid !== SQUARE || shape || walls)) {
    throw new ReplayError(
      gettext("Only Pipes is dealt on other grids, in shapes or with inner walls."),
    );
  }
  checkSize(width, height, wrap);
  const floor = makeFloor(grid, width, height, wrap, shape);
  const chance = new Chance(checkSeed(seed));
  const { maxOpenings, level, ...style } = styles[chance.below(styles.length)];
  const runs = level === HARD && grid !== SQUARE ? HARD_RUNS : style.runs;
  // Ever longer runs: only they keep the liquid's front narrow on a big Flow board.
  for (let attempt = 0; ; attempt++) {
    const tree = new Tree(floor, chance, pace ? runs + attempt : runs, maxOpenings);
    if (walls) tree.grid = addWalls(tree);
    if (pace && !canKeepUp(floor, tree.tiles, pace)) continue;
    if (repair(tree, level) && (!pace || canKeepUp(floor, tree.tiles, pace))) {
      const board = { ...tree.grid, tiles: scramble(floor, tree.tiles, chance) };
      return { board, solution: tree.tiles };
    }
  }
}

/**
 * A board of full tiles, for a tree to grow on.
 * @type {(grid: string, width: number, height: number, wrap: boolean, shape?: string) => Board}
 */
const makeFloor = keepingLatest((grid, width, height, wrap, shape) => {
  const tiles =
    grid === SQUARE && !shape
      ? Array(width * height).fill(CROSS)
      : allGrids().floor(grid, width, height, wrap, shape);
  return makeBoard(width, height, wrap, tiles, undefined, grid);
});

/**
 * The tree's floor, with walls on some of the edges that it does not cross.
 * @param {Tree} tree
 */
function addWalls({ grid: floor, tiles, chance }) {
  const { stride } = floor.tiling;
  const walls = tiles.map(() => 0);
  floor.neighbours.forEach((other, place) => {
    const [cell, side] = [Math.floor(place / stride), 1 << (place % stride)];
    // Each edge is one cell's to wall. Net's IDs leave no choice of which.
    const isOwn = floor.grid === SQUARE ? side & (RIGHT | DOWN) : other > cell;
    const isFree = other >= 0 && !(tiles[cell] & side);
    if (isOwn && isFree && chance.below(100) < WALL_SHARE) walls[cell] |= side;
  });
  return makeBoard(floor.width, floor.height, floor.wrap, floor.tiles, walls, floor.grid);
}

/** @type {(count: number) => number[]} */
const everyCell = keepingLatest((count) => [...Array(count).keys()]);

/**
 * Changes the tree wherever deduction gets stuck, until it no longer does.
 * @param {Tree} tree
 * @param {number} level
 */
function repair(tree, level) {
  const cells = everyCell(tree.tiles.length);
  const known = Knowledge.of(tree.grid, tree.tiles);
  for (let round = 0; round < SPARE_ROUNDS + Math.floor(cells.length / 16); round++) {
    deduce(known, cells, level);
    if (known.groups === 1) return true;
    for (const patch of findPatches(known, cells)) {
      const wanted = Math.ceil(patch.length / TILES_PER_REPAIR);
      if (regraftSome(tree, tree.chance.shuffle(patch), wanted)) continue;
      const around = patch.flatMap((cell) => known.beyond(cell));
      regraftSome(tree, around, 1);
    }
    known.startOver(tree.tiles);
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
 * Turns every tile at random, until at least half of them are wrong. Many triangles cannot be
 * wrong, so off the square grid a wrong tile stays as it is.
 * @param {Board} floor
 * @param {number[]} solution
 * @param {Chance} chance
 */
function scramble({ grid, tiling: { sides } }, solution, chance) {
  const tiles = solution.slice();
  for (;;) {
    let lead = 0; // of wrong tiles over right ones
    for (let cell = 0; cell < tiles.length; cell++) {
      const way = solution[cell];
      if (grid === SQUARE || tiles[cell] === way) {
        tiles[cell] = turned(way, chance.below(sides[cell]), sides[cell]);
      }
      if (way) lead += tiles[cell] === way ? -1 : 1;
    }
    if (lead >= 0) return tiles;
  }
}
