import { neighbour } from "./board.js";
import { DOWN, RIGHT } from "./tile.js";
import { Turning } from "./turning.js";

/** @type {Record<string, number>} */
const NOTE_SIDES = { "note-right": RIGHT, "note-down": DOWN };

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
    undo: false,
    redo: false,
    restart: false,
    hint: false,
    mark: false,
    back: false,
    keep: false,
  };

  /**
   * `notes[RIGHT][cell]` and `notes[DOWN][cell]`: 0 for none, 1 for "pipe", 2 for "no pipe".
   * @type {Record<number, Uint8Array>}
   */
  notes = { [RIGHT]: new Uint8Array(this.cells), [DOWN]: new Uint8Array(this.cells) };
  /**
   * How many steps were done at each checkpoint.
   * @type {number[]}
   */
  checkpoints = [];
  /** @type {[kind: string, cell: number][]} */
  #done = [];
  /** @type {[kind: string, cell: number][]} */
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
    else if (kind === "redo" && this.canRedo) this.change(...shift(this.#undone, this.#done));
    else if (kind === "mark") checkpoints.push(this.#done.length);
    else if (kind === "back" && checkpoints.length) this.#rewind(checkpoints.splice(-1)[0]);
    else if (kind === "keep" && checkpoints.length) checkpoints.pop();
    else return (kind === "restart" || kind === "hint") && super.perform(time, kind, cell);
    return true;
  }

  /** @type {Turning["change"]} */
  change(kind, cell) {
    const notes = this.notes[NOTE_SIDES[kind]];
    if (notes) notes[cell] = (notes[cell] + 1) % 3;
    else super.change(kind, cell);
  }

  /** @type {Turning["perform"]} */
  #step(time, kind, cell) {
    if (kind in NOTE_SIDES) {
      if (neighbour(this.board, cell, NOTE_SIDES[kind]) < 0) return false;
      this.change(kind, cell);
    } else if (!super.perform(time, kind, cell)) return false;
    this.#done.push([kind, cell]);
    this.#undone = [];
    return true;
  }

  /** @param {number} steps */
  #rewind(steps) {
    while (this.#done.length > steps) {
      const [kind, cell] = shift(this.#done, this.#undone);
      this.change({ cw: "ccw", ccw: "cw" }[kind] ?? kind, cell);
      if (kind in NOTE_SIDES) this.change(kind, cell); // two on in a cycle of three is one back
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
