import { outbox, records, saves } from "../store/device.js";
import { resultOf } from "../store/records.js";
import { Signal } from "../store/signal.js";
import { Clock } from "./clock.js";
import { Match } from "./match.js";

/**
 * @import { Game, Header } from "../rules/game.js"
 * @import { Answer } from "../store/api.js"
 * @import { Save } from "../store/saves.js"
 */

/** Frames stop in a hidden tab, so a timer keeps the game moving too. */
const TICK_INTERVAL = 200;

const PARTED = "This game also went on somewhere else, so here it is practice.";

/**
 * A match that is kept: saved at every move, sent to its run, and recorded when it ends.
 * @template {Game} [G=Game]
 */
export class Session {
  /** Sent when the note, or whether the game is a run, changes. */
  noted = new Signal();
  /** Sent with the run's age whenever the server gives it. @type {Signal<number>} */
  timed = new Signal();
  /** Whether the game ended on this page with a personal best. */
  isBest = false;
  /** How many moves the server is known to hold. Sending some again does no harm. */
  #delivered = 0;
  #stops;

  /**
   * @param {string} slot
   * @param {new (header: Header) => G} Rules
   * @param {Save} save
   */
  constructor(slot, Rules, { replay, clock, ...facts }) {
    this.slot = slot;
    this.facts = facts;
    this.match = new Match(Rules, replay, new Clock(clock));
    this.match.moved.listen(() => this.#keep());
    this.match.ended.listen(() => this.#finish());
    const timer = setInterval(() => this.match.clock.running && this.match.tick(), TICK_INTERVAL);
    this.#stops = [
      () => clearInterval(timer),
      outbox.answered.listen(({ letter, answer }) => {
        if (letter.path === this.#movesPath) this.#hear(letter.body, answer);
      }),
    ];
  }

  /**
   * The game saved in a slot, or null if there is none, or it is closed or unreadable.
   * @template {Game} G
   * @param {string} slot
   * @param {new (header: Header) => G} Rules
   */
  static resume(slot, Rules) {
    const save = saves.read(slot);
    try {
      return save && !save.closed ? new Session(slot, Rules, save) : null;
    } catch {
      return null;
    }
  }

  /** Starts a new game's clock, and puts the game in its slot and in the history. */
  begin() {
    this.match.clock.run();
    this.save();
    this.#record();
  }

  /** Holds the clock, and tells the server so. */
  pause() {
    if (this.match.clock.running) this.match.tick();
    if (this.match.game.over || !this.match.clock.running) return;
    this.match.clock.hold();
    this.facts.paused = true;
    this.#keep();
    outbox.flush();
  }

  /** Runs a held clock again. A page that crashed never reported its pause, so this does too. */
  carryOn() {
    this.facts.paused = true;
    this.match.clock.run();
    this.#keep();
    outbox.flush();
  }

  /** The player is done with the result, so it is not offered again. */
  close() {
    if (!this.match.game.over || this.facts.closed) return;
    this.facts.closed = true;
    this.save();
  }

  /** Lets go of the game without changing what is saved. */
  drop() {
    this.match.clock.hold();
    for (const stop of this.#stops) stop();
  }

  save() {
    const { replay, clock, game } = this.match;
    const time = game.over ? game.time : clock.now();
    saves.write(this.slot, { ...this.facts, replay, clock: time, savedAt: Date.now() });
  }

  get #movesPath() {
    return `runs/${this.facts.run}/moves/`;
  }

  #keep() {
    this.save();
    if (!this.facts.run) return;
    const { moves, game } = this.match;
    const body = {
      from: this.#delivered,
      moves: moves.slice(this.#delivered),
      outcome: game.over ? game.outcome() : undefined,
      paused: this.facts.paused,
    };
    outbox.post({ method: "POST", path: this.#movesPath, body });
  }

  #finish() {
    const { table } = this.facts;
    if (table) this.isBest = records.offer(table, resultOf(table, this.match.game.outcome()));
    this.#record();
    this.#keep();
    outbox.flush();
  }

  #record() {
    const { id, table, run } = this.facts;
    const { game } = this.match;
    if (table)
      records.note({ id, table, run, at: Date.now(), outcome: game.over ? game.outcome() : null });
  }

  /**
   * @param {{from: number, moves: unknown[]}} sent
   * @param {Answer} answer
   */
  #hear(sent, { ok, status, body }) {
    if (ok) {
      this.#delivered = Math.min(sent.from + sent.moves.length, this.match.moves.length);
      this.facts.note = body.warning || this.facts.note;
      this.timed.send(body.elapsed);
    } else {
      this.facts.run = null;
      this.facts.note = status === 409 ? PARTED : `${body.error} This game is not ranked.`;
      this.save();
    }
    this.noted.send();
  }
}
