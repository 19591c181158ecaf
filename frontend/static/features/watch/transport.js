import { Clock } from "../../lib/clock.js";
import { Signal } from "../../lib/signal.js";
import { Playback } from "../../shell/playback.js";

export const SPEEDS = [0.5, 1, 2, 4, 8, 16];

/** The clock runs on this long after the game, for the spill or the celebration. */
const AFTERGLOW = 1400;

/** Play, pause, speed, seek and step for one recording. It knows nothing of the page. */
export class Transport {
  /** Sent when it starts, stops, jumps or changes speed. */
  changed = new Signal();
  speed = 1;
  #clock;

  /** @param {import("../../shell/replays/recording.js").Recording} recording */
  constructor({ Rules, replay, outcome, levels }, steady = () => performance.now()) {
    this.length = outcome.time;
    this.levels = levels;
    this.#clock = new Clock(0, () => steady() * this.speed);
    this.playback = new Playback(Rules, replay, this.#clock);
    this.playback.limit = 0;
  }

  get playing() {
    return this.#clock.running;
  }

  get time() {
    return Math.min(this.#clock.now(), this.length);
  }

  get ended() {
    return this.#clock.now() >= this.length + AFTERGLOW;
  }

  /** Brings the game up to the clock, and stops at the end. */
  tick() {
    this.playback.tick();
    if (this.playing && this.ended) this.seek(Infinity);
  }

  /** At the end, it starts again. */
  play() {
    if (this.ended) this.#clock.set(0);
    this.#clock.run();
    this.#playUpTo(Infinity);
  }

  pause() {
    this.#clock.hold();
    this.#playUpTo(this.playback.limit);
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    const time = this.#clock.now();
    this.speed = speed;
    this.#clock.set(time);
    this.changed.send();
  }

  /** @param {number} time */
  seek(time) {
    if (time >= this.length) this.#clock.hold();
    this.#clock.set(time >= this.length ? this.length + AFTERGLOW : Math.max(0, time));
    this.#playUpTo(time > 0 || this.playing ? Infinity : 0);
  }

  /**
   * Stops just after the next move or the one before.
   * @param {1 | -1} way
   */
  step(way) {
    this.playback.tick();
    const { moves } = this.playback.replay;
    // Where the liquid ran on after the last move, that move is a stop of its own.
    const ranOn = this.ended && this.length > (moves.at(-1)?.[0] ?? 0);
    const count = Math.max(0, this.playback.moves.length + (ranOn && way < 0 ? 0 : way));
    const time = moves[count - 1]?.[0] ?? 0;
    if (count > moves.length || (count === moves.length && time === this.length))
      return this.seek(Infinity);
    this.#clock.hold();
    this.#clock.set(time);
    this.#playUpTo(count);
  }

  /**
   * Goes to the start of the next level, or of the latest that began over a second ago.
   * @param {1 | -1} way
   */
  skipLevel(way) {
    const { levels, time } = this;
    if (way > 0) this.seek(levels.find((start) => start > time) ?? Infinity);
    else this.seek(levels.findLast((start) => start < time - 1000) ?? 0);
  }

  /** @param {number} limit */
  #playUpTo(limit) {
    this.playback.limit = limit;
    this.playback.tick();
    this.changed.send();
  }
}
