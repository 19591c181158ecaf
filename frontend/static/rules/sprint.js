// Three minutes of ever bigger boards, each dealt as the one before is solved.

import { formatBoard } from "./board.js";
import { Chance } from "./chance.js";
import { dealBoard, STYLES } from "./deal.js";
import { checkSeed, Game } from "./game.js";
import { turnsBetween } from "./tile.js";
import { Turning } from "./turning.js";

const TIME_LIMIT = 180_000;
const [FIRST_SIDE, LAST_SIDE, BOARDS_A_SIDE] = [3, 8, 3];
/** Out of a hand's reach. It bounds what a replay can make the server deal. */
const MOST_BOARDS = 40;
/** The least and most turns to solve 100 tiles, so that no run is much luckier than another. */
const BAND = [80, 100];

/**
 * The game ID of the board that follows so many solved ones.
 * @type {(seed: number, solved: number) => string}
 */
export function dealSprintBoard(seed, solved) {
  const side = Math.min(LAST_SIDE, FIRST_SIDE + Math.floor(solved / BOARDS_A_SIDE));
  const [least, most] = BAND.map((turns) => turns * side * side);
  const chance = new Chance(seed + (solved + 1) * 0x9e3779b9);
  for (;;) {
    const pick = chance.next();
    // The dealer's first style is the one that is always Easy.
    if (new Chance(pick).below(STYLES.pipes.length)) continue;
    const { board, solution } = dealBoard({ game: "pipes", width: side, height: side, seed: pick });
    const turns = board.tiles
      .map((tile, cell) => turnsBetween(tile, solution[cell], 4))
      .reduce((sum, steps) => sum + Math.min(steps, 4 - steps), 0);
    if (least <= 100 * turns && 100 * turns <= most) return formatBoard(board);
  }
}

export class Sprint extends Game {
  /** @type {Record<string, boolean>} */
  static MOVES = { cw: true, ccw: true, lock: true, end: false };

  score = 0;
  scoredAt = 0;
  /** How many of the latest moves were made on the present board. */
  movesHere = 0;

  /** @param {import("./game.js").Header} header */
  constructor(header) {
    super(0);
    this.seed = checkSeed(header.seed);
    this.puzzle = this.#deal();
  }

  /** @param {number} time */
  advance(time) {
    if (this.over || time < TIME_LIMIT) return;
    this.time = TIME_LIMIT;
    this.finish("timeout");
  }

  /** @type {Game["perform"]} */
  perform(time, kind, cell) {
    if (kind === "end") this.finish("ended");
    else if (!this.puzzle.perform(time, kind, cell)) return false;
    this.movesHere++;
    if (!this.puzzle.over) return true;
    this.score++;
    this.scoredAt = time;
    if (this.score === MOST_BOARDS) this.finish("cleared");
    else this.puzzle = this.#deal();
    return true;
  }

  outcome() {
    return { ...super.outcome(), score: this.score, scored_at: this.scoredAt };
  }

  #deal() {
    const board = dealSprintBoard(this.seed, this.score);
    const puzzle = new Turning({ version: 1, game: "pipes", board });
    this.cells = puzzle.cells;
    this.movesHere = 0;
    return puzzle;
  }
}

export default Sprint;
