// What Pipes, Flow and Pipe Connect share: tiles that turn and lock until the board is solved.

import { gettext } from "../lib/messages.js";
import { distances, fitsATree, joinedTo, parseBoard } from "./board.js";
import { Game, ReplayError } from "./game.js";
import { countOpenings, fullTile, turned } from "./tile.js";
import { SQUARE } from "./tiling.js";

/**
 * Moves with a cell that end in each number from 0 to 7, such as `point-3`.
 * @param {string} stem
 */
export const numberedMoves = (stem) =>
  Object.fromEntries(Array.from({ length: 8 }, (_, number) => [`${stem}-${number}`, true]));

/** Each turns a tile by so many clockwise steps, and leaves it locked. */
export const POINTS = numberedMoves("point");

/**
 * Whether a kind of move turns or points a tile.
 * @param {string} kind
 */
export const isTurn = (kind) => kind in POINTS || ["cw", "ccw", "half"].includes(kind);

/**
 * The clockwise steps of a turn or a point.
 * @type {(kind: string, sides: number) => number}
 */
export const stepsOf = (kind, sides) =>
  ({ cw: 1, ccw: sides - 1, half: sides / 2 })[kind] ?? Number(kind.at(-1));

export class Turning extends Game {
  static ANY_GRID = false;

  hinted = false;
  turns = 0;
  #dealtUnmet;
  #fitsATree;

  /** @param {import("./game.js").Header} header */
  constructor(header) {
    const board = parseBoard(header.board);
    if (board.grid !== SQUARE && !new.target.ANY_GRID) {
      throw new ReplayError(gettext("This game is played only on squares."));
    }
    const { tiles } = board;
    super(tiles.length);
    this.board = board;
    this.tiles = tiles.slice();
    this.locked = tiles.map(() => false);
    /** How many openings are not met. */
    this.unmet = tiles.reduce(
      (sum, tile, cell) => sum + countOpenings(tile) - joinedTo(board, tiles, cell).length,
      0,
    );
    this.#dealtUnmet = this.unmet;
    this.#fitsATree = fitsATree(tiles);
    this.#checkSolved();
  }

  get canUndo() {
    return false;
  }

  get canRedo() {
    return false;
  }

  restart() {
    this.tiles = this.board.tiles.slice();
    this.locked.fill(false);
    this.unmet = this.#dealtUnmet;
    this.turns = 0;
  }

  /** @type {Game["perform"]} */
  perform(_time, kind, cell) {
    if (kind === "hint") this.hinted = true;
    else if (kind === "restart") this.restart();
    else if (!this.tiles[cell]) return false;
    else if (kind === "lock") this.change(kind, cell);
    else return this.#turn(kind, cell);
    return true;
  }

  /**
   * Turns, points or locks a tile, with no questions asked.
   * @param {string} kind
   * @param {number} cell
   */
  change(kind, cell) {
    if (kind === "lock") {
      this.locked[cell] = !this.locked[cell];
      return;
    }
    if (POINTS[kind]) this.locked[cell] = true;
    const sides = this.board.tiling.sides[cell];
    this.lay(cell, turned(this.tiles[cell], stepsOf(kind, sides), sides));
  }

  /** @type {(cell: number, tile: number) => void} */
  lay(cell, tile) {
    this.unmet += 2 * joinedTo(this.board, this.tiles, cell).length;
    this.tiles[cell] = tile;
    this.unmet -= 2 * joinedTo(this.board, this.tiles, cell).length;
    this.#checkSolved();
  }

  outcome() {
    return { ...super.outcome(), turns: this.turns, hinted: this.hinted };
  }

  /** @type {(kind: string, cell: number) => boolean} */
  #turn(kind, cell) {
    const sides = this.board.tiling.sides[cell];
    const steps = stepsOf(kind, sides);
    if (!Number.isInteger(steps) || steps >= sides) return false;
    if (steps && this.tiles[cell] === fullTile(sides)) return false;
    if (this.locked[cell] && !(steps && POINTS[kind])) return false;
    this.turns += Math.min(steps, sides - steps);
    this.change(kind, cell);
    return true;
  }

  #checkSolved() {
    if (this.unmet || !this.#fitsATree) return;
    const steps = distances(this.board, this.tiles);
    if (this.tiles.every((tile, cell) => !tile || steps[cell] >= 0)) this.finish("solved");
  }
}
