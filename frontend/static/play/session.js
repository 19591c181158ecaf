import { flush, records, runs, saves, storage } from "../store/device.js";
import { resultOf } from "../store/records.js";
import { Signal } from "../store/signal.js";
import { Clock } from "./clock.js";
import { Match } from "./match.js";

/**
 * @import { Game, Header } from "../rules/game.js"
 * @import { Save } from "../store/saves.js"
 */

/** Frames stop in a hidden tab, so a timer keeps the game moving too. */
const TICK_INTERVAL = 200;

/**
 * Keeps a game's replay for the history, as its slot will go to the next game.
 * @param {import("../store/replays.js").Kept | null} game
 */
function shelve(game) {
  if (!game) return;
  import("../store/replays.js").then(({ keepReplay }) => keepReplay(storage, game)).catch(() => {});
}

/**
 * A match that is kept: saved at every move, and recorded when it ends.
 * @template {Game} [G=Game]
 */
export class Session {
  /** Sent when the note, or whether the game is a run, changes. */
  noted = new Signal();
  /** Sent with the run's age whenever the server gives it. @type {Signal<number>} */
  timed = new Signal();
  /** Whether the game ended on this page with a personal best. */
  isBest = false;
  /** Whether the slot has since taken a game from elsewhere, which this one must not overwrite. */
  #replaced = false;
  #stops;

  /**
   * @param {string} slot "" for a game that is not saved. With no run and no table, nothing is kept.
   * @param {new (header: Header) => G} Rules
   * @param {Save} save
   */
  constructor(slot, Rules, { replay, clock, outcome: _, device: __, ...facts }) {
    this.slot = slot;
    this.facts = facts;
    this.match = new Match(Rules, replay, new Clock(clock));
    this.match.moved.listen(() => {
      this.save();
      // A board that was dealt and never touched is not a game, and would spoil the averages.
      if (this.match.moves.length === 1) this.#record();
    });
    this.match.ended.listen(() => this.#finish());
    const timer = setInterval(() => this.match.clock.running && this.match.tick(), TICK_INTERVAL);
    this.#stops = [
      () => clearInterval(timer),
      saves.replaced.listen((changed) => {
        if (changed !== slot) return;
        this.#replaced = true;
        this.drop();
      }),
      runs.heard.listen((news) => {
        if (news.id !== facts.id) return;
        Object.assign(facts, news.facts);
        if (news.elapsed !== undefined) this.timed.send(news.elapsed);
        this.noted.send();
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
      saves.discard(slot);
      return null;
    }
  }

  /** Starts a new game's clock, and puts the game in its slot. */
  begin() {
    this.match.clock.run();
    if (this.slot) shelve(saves.read(this.slot));
    this.save();
  }

  /** Holds the clock, and tells the server so. */
  pause() {
    if (this.match.clock.running) this.match.tick();
    if (this.match.game.over || !this.match.clock.running) return;
    this.match.clock.hold();
    this.facts.paused = true;
    this.save();
    flush();
  }

  /** Runs a held clock again. A page that crashed never reported its pause, so this does too. */
  carryOn() {
    this.facts.paused = true;
    this.match.clock.run();
    this.save();
    flush();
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
    if (!this.slot || this.#replaced) return;
    const { replay, clock, game } = this.match;
    const { over } = game;
    const reached = over ? { clock: game.time, outcome: game.outcome() } : { clock: clock.now() };
    saves.write(this.slot, { ...this.facts, replay, over, ...reached, savedAt: Date.now() });
  }

  #finish() {
    const { table } = this.facts;
    if (table) this.isBest = records.offer(table, resultOf(table, this.match.game.outcome()));
    this.#record();
    if (this.slot) shelve({ ...this.facts, replay: this.match.replay });
    this.save();
    flush();
  }

  #record() {
    const { id, table, run } = this.facts;
    const { game } = this.match;
    if (table)
      records.note({ id, table, run, at: Date.now(), outcome: game.over ? game.outcome() : null });
  }
}
