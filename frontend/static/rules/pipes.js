import { backSide, neighbour } from "./board.js";
import { DOWN, RIGHT } from "./tile.js";
import { SQUARE } from "./tiling.js";
import { numberedMoves, POINTS, Turning } from "./turning.js";

/**
 * A move that can be undone, with its tile as it was before.
 * @typedef {{kind: string, cell: number, tile: number, locked: boolean}} Step
 */

/** @type {Record<string, number>} */
const SQUARE_NOTES = { "note-right": RIGHT, "note-down": DOWN };
const NOTES = numberedMoves("note");

/**
 * The side that a kind of move puts a note on, or 0.
 * @param {string} kind
 */
const notedSide = (kind) => SQUARE_NOTES[kind] ?? (NOTES[kind] ? 1 << Number(kind.at(-1)) : 0);

/** Classic, Wrap and the daily: turning with undo, checkpoints and notes on edges. */
export class Pipes extends Turning {
  /** @type {Record<string, boolean>} */
  static MOVES = {
    cw: true,
    ccw: true,
    half: true,
    lock: true,
    "note-right": true,
    "note-down": true,
    ...NOTES,
    ...POINTS,
    undo: false,
    redo: false,
    restart: false,
    hint: false,
    mark: false,
    back: false,
    keep: false,
  };
  static ANY_GRID = true;

  /**
   * `notes[side][cell]`, on both sides of an edge: 0 for none, 1 for "pipe", 2 for "no pipe".
   * @type {Record<number, Uint8Array>}
   */
  notes = Object.fromEntries(
    Array.from({ length: this.board.tiling.stride }, (_, face) => [
      1 << face,
      new Uint8Array(this.cells),
    ]),
  );
  /**
   * How many steps were done at each checkpoint.
   * @type {number[]}
   */
  checkpoints = [];
  /** @type {Step[]} */
  #done = [];
  /** @type {Step[]} */
  #undone = [];

  get canUndo() {
    return !this.over && this.#done.length > 0;
  }

  get canRedo() {
    return !this.over && this.#undone.length > 0;
  }

  restart() {
    super.restart();
    for (const notes of Object.values(this.notes)) notes.fill(0);
    this.checkpoints = [];
    this.#done = [];
    this.#undone = [];
  }

  /** @type {Turning["perform"]} */
  perform(time, kind, cell) {
    const { checkpoints } = this;
    if (Pipes.MOVES[kind]) return this.#step(time, kind, cell);
    if (kind === "undo" && this.canUndo) this.#rewind(this.#done.length - 1);
    else if (kind === "redo" && this.canRedo) this.#redo();
    else if (kind === "mark") checkpoints.push(this.#done.length);
    else if (kind === "back" && checkpoints.length) this.#rewind(checkpoints.splice(-1)[0]);
    else if (kind === "keep" && checkpoints.length) checkpoints.pop();
    else return (kind === "restart" || kind === "hint") && super.perform(time, kind, cell);
    return true;
  }

  /** @type {Turning["change"]} */
  change(kind, cell) {
    if (notedSide(kind)) this.#cycleNote(cell, notedSide(kind));
    else super.change(kind, cell);
  }

  /** @type {(cell: number, side: number, times?: number) => void} */
  #cycleNote(cell, side, times = 1) {
    const { board, notes } = this;
    notes[side][cell] = (notes[side][cell] + times) % 3;
    notes[backSide(board, cell, side)][neighbour(board, cell, side)] = notes[side][cell];
  }

  /** @type {Turning["perform"]} */
  #step(time, kind, cell) {
    const step = { kind, cell, tile: this.tiles[cell], locked: this.locked[cell] };
    const side = notedSide(kind);
    if (side) {
      if (SQUARE_NOTES[kind] && this.board.grid !== SQUARE) return false;
      if (!this.notes[side] || neighbour(this.board, cell, side) < 0) return false;
      this.change(kind, cell);
    } else if (!super.perform(time, kind, cell)) return false;
    this.#done.push(step);
    this.#undone = [];
    return true;
  }

  #redo() {
    const { kind, cell } = shift(this.#undone, this.#done);
    this.change(kind, cell);
  }

  /** @param {number} steps */
  #rewind(steps) {
    while (this.#done.length > steps) {
      const { kind, cell, tile, locked } = shift(this.#done, this.#undone);
      this.locked[cell] = locked;
      // Two on in a cycle of three is one back.
      if (notedSide(kind)) this.#cycleNote(cell, notedSide(kind), 2);
      else if (tile !== this.tiles[cell]) this.lay(cell, tile);
    }
    while ((this.checkpoints.at(-1) ?? 0) > steps) this.checkpoints.pop();
  }
}

/**
 * Moves the top of one stack to another, and returns it.
 * @template T
 * @param {T[]} from
 * @param {T[]} to
 */
function shift(from, to) {
  const [top] = from.splice(-1);
  to.push(top);
  return top;
}

export default Pipes;
