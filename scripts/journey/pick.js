// Picks the journey's levels. Run `node scripts/journey/pick.js`: it adds to journey/levels.json
// the chapters of the plan that are not there yet, and never changes a stored one.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import {
  backSide,
  countOpenings,
  distances,
  formatBoard,
  makeBoard,
  neighbour,
  parseBoard,
  turned,
  turnsBetween,
} from "../../frontend/static/rules/board.js";
import { Chance } from "../../frontend/static/rules/chance.js";
import { dealBoard } from "../../frontend/static/rules/deal.js";
import { Flow } from "../../frontend/static/rules/flow.js";
import { grade } from "../../frontend/static/rules/grade.js";
import { ideasIn, needs, shows } from "../../frontend/static/rules/ideas.js";
import { LESSON_BOARDS } from "../../frontend/static/rules/lesson-boards.js";
import { solve } from "../../frontend/static/rules/solve.js";
import { teach } from "../../frontend/static/rules/teach.js";
import { PLAN } from "./plan.js";

/**
 * @import { Board } from "../../frontend/static/rules/board.js"
 * @import { Step } from "../../frontend/static/rules/evidence.js"
 * @import { Wish } from "./plan.js"
 */

const STORED = new URL("../../journey/levels.json", import.meta.url);
const MOST_TRIES = 500_000;
const TILES_TO_TURN_IN_A_LESSON = 4;
/** A Flow level can be won at par by a player who takes this long over every tap. */
const TAP_TIME = 1500;

/**
 * Takes dead ends out of a dealt board, which leaves the rest joined.
 * @type {(board: Board, solution: number[], holes: number, chance: Chance) => Board}
 */
function punch(board, solution, holes, chance) {
  const tiles = solution.slice();
  const ends = [...tiles.keys()].filter((cell) => countOpenings(tiles[cell]) === 1);
  for (const cell of chance.shuffle(ends).slice(0, holes)) {
    tiles[neighbour(board, cell, tiles[cell])] ^= backSide(board, cell, tiles[cell]);
    tiles[cell] = 0;
  }
  const scrambled = tiles.map((tile) => turned(tile, chance.below(4), 4));
  return makeBoard(board.width, board.height, board.wrap, scrambled);
}

/** @type {(wish: Wish, chance: Chance) => Board} */
function candidate({ lesson, holes, width, height, ...order }, chance) {
  if (!width || !height)
    return parseBoard(LESSON_BOARDS.find(({ idea }) => idea === lesson)?.board);
  const game = order.speed ? "flow" : "pipes";
  const { board, solution } = dealBoard({ ...order, game, width, height, seed: chance.next() });
  return holes ? punch(board, solution, holes, chance) : board;
}

/**
 * The solution but for a few tiles, each a tap from right. The first of them shows the idea.
 * @type {(idea: string, board: Board, solution: number[], steps: Step[]) => number[]}
 */
function nearlySolved(idea, board, solution, steps) {
  const tiles = solution.slice();
  const turnable = steps.filter(({ reason }) => reason !== "cross");
  const first = turnable.findIndex((step) => shows(idea, board, step));
  for (const { cell, way } of turnable.slice(first, first + TILES_TO_TURN_IN_A_LESSON)) {
    const sides = board.tiling.sides[cell];
    tiles[cell] = turned(way, sides - 1, sides);
  }
  return tiles;
}

/**
 * The cell of each clockwise turn that solves a board, from the pump outwards.
 * @type {(board: Board, tiles: number[], solution: number[]) => number[]}
 */
function taps(board, tiles, solution) {
  const steps = distances(board, solution);
  return [...tiles.keys()]
    .sort((a, b) => steps[a] - steps[b])
    .flatMap((cell) =>
      Array(turnsBetween(tiles[cell], solution[cell], board.tiling.sides[cell])).fill(cell),
    );
}

/** @type {(board: string, speed: string, cells: number[]) => boolean} */
function outrunsTheWater(board, speed, cells) {
  const game = new Flow({ version: 1, game: "flow", board, speed });
  return cells.every((cell, index) => game.apply([TAP_TIME * (index + 1), "cw", cell]));
}

/** @type {(idea: string, earlier: string[], wish: Wish, chance: Chance) => object} */
function pickLevel(idea, earlier, wish, chance) {
  const { lesson, speed } = wish;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const dealt = candidate(wish, chance);
    const graded = grade(dealt);
    // A new grid is enough to take in, and Flow leaves no time to ponder.
    if (!graded || (graded !== "easy" && speed) || (graded === "hard" && wish.grid)) continue;
    const solution = /** @type {number[]} */ (solve(dealt).solution);
    const steps = [...teach(dealt, { solutions: 1, solution })];
    const isTaught = ideasIn(dealt, steps, !!speed).every((met) =>
      [idea, ...earlier].includes(met),
    );
    if (!isTaught || !needs(idea, earlier, dealt, steps)) continue;
    const tiles = lesson && wish.width ? nearlySolved(idea, dealt, solution, steps) : dealt.tiles;
    const [board, cells] = [formatBoard(dealt, tiles), taps(dealt, tiles, solution)];
    if (!speed || outrunsTheWater(board, speed, cells))
      return { board, par: cells.length, speed, lesson };
  }
  throw new Error(`No board was found for ${idea}: ${JSON.stringify(wish)}`);
}

/** @type {{idea: string, levels: object[]}[]} */
const chapters = existsSync(STORED) ? JSON.parse(readFileSync(STORED, "utf8")) : [];
for (const [idea, wishes] of Object.entries(PLAN).slice(chapters.length)) {
  const [earlier, chance] = [chapters.map(({ idea }) => idea), new Chance(chapters.length)];
  chapters.push({ idea, levels: wishes.map((wish) => pickLevel(idea, earlier, wish, chance)) });
}
const written = chapters.map(({ idea, levels }) => {
  const lines = levels.map((level) => `    ${JSON.stringify(level)}`);
  return `  {"idea":"${idea}","levels":[\n${lines.join(",\n")}\n  ]}`;
});
writeFileSync(STORED, `[\n${written.join(",\n")}\n]\n`);
