import { isPrepared } from "../board/layouts.js";
import { Clock } from "../lib/clock.js";
import { Signal } from "../lib/signal.js";
import { flush, hinted, records, runs, saves } from "../store/device.js";
import { Match } from "./match.js";

/**
 * @import { Game, Header } from "../rules/game.js"
 * @import { Note, Save } from "../store/saves.js"
 */

/** Frames stop in a hidden tab, so a timer keeps the game moving too. */
const TICK_INTERVAL = 200;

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
  /** False in a race with others, whose clock never stops. */
  mayPause = true;
  /** Whether the slot has since taken a game from elsewhere, which this one must not overwrite. */
  #replaced = false;
  #stops;

  /**
   * @param {string} slot "" for a game that is neither saved nor recorded
   * @param {new (header: Header) => G} Rules
   * @param {Save} save
   */
  constructor(slot, Rules, { replay, clock, outcome: _, device: __, ...facts }) {
    this.slot = slot;
    this.facts = facts;
    this.match = new Match(Rules, replay, new Clock(clock));
    if (facts.table && replay.moves.some(([, kind]) => kind === "hint")) hinted.add(replay.board);
    this.#noteHint();
    this.match.moved.listen(([, kind]) => {
      if (facts.table && kind === "hint") hinted.add(replay.board);
      this.save();
      // A board that was dealt and never touched is not a game, and would spoil the averages.
      if (slot && this.match.moves.length === 1) records.record(this.#reached);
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
   * Await `prepareBoard` first, if its tiles may not be squares.
   * @template {Game} G
   * @param {string} slot
   * @param {new (header: Header) => G} Rules
   */
  static resume(slot, Rules) {
    const save = saves.read(slot);
    // Such a save is sound, and must not be discarded as unreadable.
    if (save && !isPrepared(save.replay)) return null;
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
    const left = this.slot ? saves.read(this.slot) : null;
    if (left?.replay.moves.length && !left.over) records.record(left, left.savedAt);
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

  /** @param {Note} note why the game is not ranked */
  setNote(note) {
    this.facts.note = note;
    this.save();
    this.noted.send();
  }

  /** Lets go of the game without changing what is saved. */
  drop() {
    this.match.clock.hold();
    for (const stop of this.#stops) stop();
  }

  save() {
    if (this.slot && !this.#replaced) saves.write(this.slot, this.#reached);
  }

  /** @returns {Save} */
  get #reached() {
    const { replay, clock, game } = this.match;
    const { over } = game;
    const reached = over ? { clock: game.time, outcome: game.outcome() } : { clock: clock.now() };
    return { ...this.facts, replay, over, ...reached, savedAt: Date.now() };
  }

  /** The hint may have been given in another game on this board, or on another device. */
  #noteHint() {
    if (this.facts.table && hinted.has(this.match.header.board))
      this.facts.note ??= { code: "hint-on-board" };
  }

  #finish() {
    const { clock, game } = this.match;
    this.#noteHint();
    // Liquid runs on while a page is closed, so the end may lie well back.
    const endedAt = Date.now() - Math.max(0, clock.now() - game.time);
    if (this.slot) this.isBest = records.record(this.#reached, endedAt);
    this.save();
    flush();
  }
}
