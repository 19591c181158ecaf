import { Signal } from "../lib/signal.js";
import { MOVE_LIMIT, startGame } from "../rules/game.js";

/** @import { Game, Header, Move, Replay } from "../rules/game.js" */

/**
 * A game's header, moves and clock. Input hands it moves; everything else listens.
 * @template {Game} [G=Game]
 */
export class Match {
  /** @type {Signal<Move>} */
  moved = new Signal();
  ticked = new Signal();
  ended = new Signal();
  #endSent;

  /**
   * @param {new (header: Header) => G} Rules
   * @param {Replay} replay
   * @param {import("../lib/clock.js").Clock} clock
   */
  constructor(Rules, { moves, ...header }, clock) {
    this.header = header;
    this.moves = [...moves];
    this.clock = clock;
    this.game = startGame(Rules, header);
    if (!moves.every((move) => this.game.apply(move)))
      throw new Error("The log holds a refused move.");
    this.game.advance(clock.now());
    this.#endSent = this.game.over;
  }

  /** @returns {Replay} */
  get replay() {
    return { ...this.header, moves: this.moves };
  }

  get full() {
    return this.moves.length >= MOVE_LIMIT;
  }

  /**
   * Makes a move now, and says whether the rules took it. A refused move is never logged.
   * @param {string} kind
   * @param {number} [cell]
   */
  play(kind, cell) {
    const time = Math.max(this.clock.now(), this.game.time);
    /** @type {Move} */
    const move = cell === undefined ? [time, kind] : [time, kind, cell];
    const taken = this.clock.running && !this.full && this.game.apply(move);
    if (taken) {
      this.moves.push(move);
      this.moved.send(move);
    }
    this.tick();
    return taken;
  }

  /**
   * Lets the liquid catch up with the clock.
   * @returns {number} the time it has reached
   */
  tick() {
    const time = this.clock.now();
    this.game.advance(time);
    this.ticked.send();
    if (this.game.over && !this.#endSent) {
      this.#endSent = true;
      this.ended.send();
    }
    return time;
  }
}
