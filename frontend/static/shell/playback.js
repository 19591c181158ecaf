import { startGame } from "../rules/game.js";

/** @import { Game, Header, Move, Replay } from "../rules/game.js" */

/**
 * A recorded game that follows a clock, forwards or back. A stage can show it as it does a match.
 * @template {Game} [G=Game]
 */
export class Playback {
  /** Those made so far. @type {Move[]} */
  moves = [];
  /** How many may be made. It parts moves that share a millisecond. */
  limit = Infinity;
  #Rules;
  #reached = 0;

  /**
   * @param {new (header: Header) => G} Rules
   * @param {Replay} replay
   * @param {{running: boolean, now(): number}} clock
   */
  constructor(Rules, replay, clock) {
    this.#Rules = Rules;
    this.replay = replay;
    this.clock = clock;
    this.game = startGame(Rules, replay);
  }

  /** @returns {number} the time it has reached */
  tick() {
    const time = this.clock.now();
    if (time < this.#reached || this.moves.length > this.limit) {
      this.game = startGame(this.#Rules, this.replay);
      this.moves = [];
    }
    this.#reached = time;
    for (let move = this.#next; move && move[0] <= time; move = this.#next) {
      this.game.apply(move);
      this.moves.push(move);
    }
    this.game.advance(time);
    return time;
  }

  get #next() {
    return this.moves.length < this.limit ? this.replay.moves.at(this.moves.length) : undefined;
  }
}
