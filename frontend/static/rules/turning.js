// What Pipes, Flow and Pipe Connect share: tiles that turn and lock until the board is solved.

import { distances, fitsATree, joinedTo, parseBoard } from "./board.js";
import { Game } from "./game.js";
import { anticlockwise, CROSS, clockwise, countOpenings, opposite } from "./tile.js";

/** @type {Record<string, (tile: number) => number>} */
const TURNS = { cw: clockwise, ccw: anticlockwise, half: opposite };

export class Turning extends Game {
  hinted = false;
  turns = 0;
  #dealtUnmet;
  #fitsATree;

  /** @param {import("./game.js").Header} header */
  constructor(header) {
    const board = parseBoard(header.board);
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
    else if (this.locked[cell] || this.tiles[cell] === CROSS) return false;
    else {
      this.turns += kind === "half" ? 2 : 1;
      this.change(kind, cell);
    }
    return true;
  }

  /**
   * Turns or locks a tile, with no questions asked.
   * @param {string} kind
   * @param {number} cell
   */
  change(kind, cell) {
    if (kind === "lock") {
      this.locked[cell] = !this.locked[cell];
      return;
    }
    this.unmet += 2 * joinedTo(this.board, this.tiles, cell).length;
    this.tiles[cell] = TURNS[kind](this.tiles[cell]);
    this.unmet -= 2 * joinedTo(this.board, this.tiles, cell).length;
    this.#checkSolved();
  }

  outcome() {
    return { ...super.outcome(), turns: this.turns, hinted: this.hinted };
  }

  #checkSolved() {
    if (this.unmet || !this.#fitsATree) return;
    const steps = distances(this.board, this.tiles);
    if (this.tiles.every((tile, cell) => !tile || steps[cell] >= 0)) this.finish("solved");
  }
}
