import { CALM, Stage } from "../../board/stage.js";
import { Clock } from "../../lib/clock.js";
import { make, onClick, part, setText } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext, pgettext } from "../../lib/messages.js";
import { playerName } from "../../lib/names.js";
import { Playback } from "../../shell/playback.js";
import { loadRecording } from "../../shell/replays/recording.js";
import { withTouches } from "../../shell/replays/screen.js";

/**
 * @import { Replay } from "../../rules/game.js"
 * @import { Loaded } from "../../shell/replays/recording.js"
 * @typedef {{name: string, replay: Replay, caption?: string}} Exhibit
 */

/** The clock runs on this long after the last game, for its spill or celebration. */
const AFTERGLOW = 1400;

/** One board of a gallery. It is kept for the next game, as a stage cannot be taken down. */
class Frame {
  #picture = make("div", { className: "gallery-board", role: "img" });
  #stage = new Stage(this.#picture);
  #name = playerName("");
  #caption = make("span", { className: "muted" });
  element = make("figure", {}, this.#picture, make("figcaption", {}, this.#name, this.#caption));
  /** @type {Playback | undefined} */
  #playback;
  #movesDrawn = 0;

  /** @type {(exhibit: Exhibit, recording: Loaded, clock: Clock) => void} */
  show({ name, caption = "" }, { Rules, replay, drawing, finished }, clock) {
    setText(this.#name, name);
    setText(this.#caption, caption);
    this.#picture.ariaLabel = gettext("The board of {name}", { name });
    const playback = new Playback(Rules, replay, clock);
    const shape = drawing.shape(finished, false);
    this.#playback = playback;
    this.#stage.show(
      { ...drawing, shape: () => shape, draw: withTouches(drawing, playback) },
      playback,
    );
  }

  /** @param {boolean} hasJumped */
  update(hasJumped) {
    this.#playback?.tick();
    const made = this.#playback?.moves.length ?? 0;
    // A board at rest is not drawn, so each move has to wake it.
    if (hasJumped || made !== this.#movesDrawn) this.#stage.redraw();
    this.#movesDrawn = made;
  }
}

/** Replays side by side, on one clock. It goes with room/parts/gallery.html. */
export class Gallery {
  #speed = 1;
  #clock = new Clock(0, () => performance.now() * this.#speed);
  /** @type {Frame[]} */
  #frames = [];
  /** Endless while the games are still being played. */
  #length = 0;
  #frame = 0;
  /** Counts the calls of `#hang`, so that only the latest is shown. */
  #calls = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.slider = part(element, "gallery-time", HTMLInputElement);
    this.slider.addEventListener("input", () => {
      const time = this.slider.valueAsNumber;
      this.#go(time < this.#length ? time : Infinity, false);
    });
    onClick(part(element, "gallery-play"), () => {
      const time = this.#clock.now();
      this.#go(time < this.#length ? time : 0, !this.#clock.running);
    });
    const speeds = part(element, "gallery-speed", HTMLSelectElement);
    speeds.addEventListener("change", () => this.#setSpeed(Number(speeds.value)));
  }

  /**
   * Plays finished games from their start. Throws what `loadGame` does.
   * @param {Exhibit[]} exhibits
   */
  async show(exhibits) {
    const recordings = await this.#hang(exhibits);
    if (!recordings) return;
    this.#length = Math.max(1, ...recordings.map(({ outcome }) => outcome.time));
    this.slider.max = `${this.#length}`;
    part(this.element, "gallery-controls").hidden = false;
    this.#go(CALM.matches ? Infinity : 0, true);
  }

  /**
   * Follows games that are still being played, at a game time that their replays have passed.
   * @type {(exhibits: Exhibit[], time: number) => Promise<void>}
   */
  async showLive(exhibits, time) {
    if (!(await this.#hang(exhibits))) return;
    this.#length = Infinity;
    this.#setSpeed(1);
    part(this.element, "gallery-controls").hidden = true;
    this.#go(Math.max(0, time), true);
  }

  hide() {
    this.#calls++;
    this.#clock.hold();
    this.element.hidden = true;
  }

  /** @param {Exhibit[]} exhibits */
  async #hang(exhibits) {
    const call = ++this.#calls;
    const recordings = await Promise.all(exhibits.map(({ replay }) => loadRecording(replay)));
    if (call !== this.#calls) return null;
    this.element.hidden = exhibits.length === 0;
    const frames = exhibits.map((_, index) => (this.#frames[index] ??= new Frame()));
    part(this.element, "gallery-boards").replaceChildren(...frames.map(({ element }) => element));
    for (const [index, frame] of frames.entries())
      frame.show(exhibits[index], recordings[index], this.#clock);
    return recordings;
  }

  /** @param {number} speed */
  #setSpeed(speed) {
    const time = this.#clock.now();
    this.#speed = speed;
    this.#clock.set(time);
    part(this.element, "gallery-speed", HTMLSelectElement).value = `${speed}`;
  }

  /** @type {(time: number, runs: boolean) => void} */
  #go(time, runs) {
    const [clock, end] = [this.#clock, this.#length + AFTERGLOW];
    clock.set(Math.min(time, end));
    if (runs && time < end) clock.run();
    else clock.hold();
    const label = clock.running ? pgettext("replay", "Pause") : pgettext("replay", "Play");
    setText(part(this.element, "gallery-play"), label);
    this.#update(true);
  }

  /** @param {boolean} hasJumped */
  #update(hasJumped) {
    const clock = this.#clock;
    if (clock.running && clock.now() >= this.#length + AFTERGLOW) return this.#go(Infinity, false);
    for (const frame of this.#frames) frame.update(hasJumped);
    const time = Math.min(clock.now(), this.#length);
    this.slider.valueAsNumber = time;
    // A screen reader would read out every change of a running slider.
    if (hasJumped) this.slider.ariaValueText = formatClock(time);
    setText(part(this.element, "gallery-clock"), formatClock(time));
    if (!clock.running) return;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#update(false);
    });
  }
}
