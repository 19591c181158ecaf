/** Plays a replay in the template parts/viewer.html, on any page that has css/viewer.css. */

import { make } from "../../lib/dom.js";
import { formatClock, formatNumber, formatTime } from "../../lib/format.js";
import { figuresOf, moveWords, resultWords } from "../../shell/replays/commentary.js";
import { loadRecording } from "../../shell/replays/recording.js";
import { Screen } from "../../shell/replays/screen.js";
import { watchKeys } from "./keys.js";
import { scrubber } from "./scrubber.js";
import { SPEEDS, Transport } from "./transport.js";

/**
 * The viewer starts paused, at the board as it was dealt.
 * @param {HTMLElement} element the template's `.viewer`
 * @param {import("../../rules/game.js").Replay} replay
 */
export async function mountViewer(element, replay) {
  return new Viewer(element, await loadRecording(replay));
}

export class Viewer {
  #frame = 0;
  #movesDrawn = 0;
  #figures = "";
  #moveSlider;

  /**
   * @param {HTMLElement} element
   * @param {import("../../shell/replays/recording.js").Loaded} recording
   */
  constructor(element, recording) {
    this.element = element;
    this.recording = recording;
    const transport = new Transport(recording);
    this.transport = transport;
    const { playback } = transport;
    this.screen = new Screen(this.#part("board"), this.#part("queue"), recording.drawing, playback);
    this.#moveSlider = scrubber(this.#part("scrubber"), transport);
    this.#watchControls();
    transport.changed.listen(() => this.#showChange());
    this.#showChange();
  }

  /** @param {string} name */
  #part = (name) => /** @type {HTMLElement} */ (this.element.querySelector(`.viewer-${name}`));

  #watchControls() {
    const { transport } = this;
    watchKeys(this.element, transport);
    document.addEventListener("visibilitychange", () => document.hidden && transport.pause());
    this.#part("start").addEventListener("click", () => transport.seek(0));
    this.#part("back").addEventListener("click", () => transport.step(-1));
    this.#part("on").addEventListener("click", () => transport.step(1));
    this.#part("play").addEventListener("click", () => transport.toggle());
    this.#part("board").addEventListener("click", () => transport.toggle());
    // On a cell the arrows walk the board. After a click they should still seek.
    this.#part("board").addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.focus();
    });
    const speeds = /** @type {HTMLSelectElement} */ (this.#part("speed"));
    speeds.append(...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
    speeds.addEventListener("change", () => transport.setSpeed(Number(speeds.value)));
  }

  focus() {
    this.#part("play").focus({ preventScroll: true, focusVisible: false });
  }

  #showChange() {
    const { playing, ended, speed } = this.transport;
    this.element.dataset.state = playing ? "playing" : ended ? "ended" : "paused";
    this.#part("play").ariaLabel = playing ? "Pause" : ended ? "Play again" : "Play";
    Object.assign(this.#part("speed"), { value: speed });
    this.screen.redraw();
    this.screen.grid.relabel();
    this.#part("speech").textContent = playing ? "" : this.#describe();
    this.#showFrame();
  }

  #showFrame() {
    const { playback, playing, time } = this.transport;
    const made = playback.moves.length;
    // A board at rest is not drawn, so each move has to wake it.
    if (made !== this.#movesDrawn) this.screen.redraw();
    this.#movesDrawn = made;
    this.#showFigures([
      ["Time", playing ? formatTime(time).slice(0, -2) : formatTime(time)],
      ...figuresOf(playback.game),
      ["Move", `${made}/${playback.replay.moves.length}`],
    ]);
    const level = this.transport.levels.findLastIndex((start) => start <= time) + 1;
    const place = `${formatClock(time)} of ${formatClock(this.transport.length)}`;
    this.#moveSlider(level ? `${place}, level ${level}` : place);
    if (!playing) return;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.transport.tick();
      this.#showFrame();
    });
  }

  /** @param {[string, string][]} figures */
  #showFigures(figures) {
    if (String(figures) === this.#figures) return;
    this.#figures = String(figures);
    const list = this.#part("figures");
    for (const [label] of figures.slice(list.children.length))
      list.append(make("div", {}, make("dt", {}, label), make("dd")));
    for (const [index, element] of list.querySelectorAll("dd").entries())
      element.textContent = figures[index][1];
  }

  /** Where the game has stopped, for screen readers. */
  #describe() {
    const { playback, ended } = this.transport;
    const { replay, outcome } = this.recording;
    if (ended) {
      const { figure, detail } = resultWords(replay, outcome);
      return `The end: ${figure}, ${detail}.`;
    }
    const [move, layout] = [playback.moves.at(-1), this.screen.board.painter?.layout];
    if (!move || !layout) return "No move yet.";
    const number = formatNumber(playback.moves.length);
    return `Move ${number}, ${moveWords(move, layout, this.screen.describe(layout))}.`;
  }
}
