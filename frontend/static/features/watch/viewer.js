/** Plays a replay in the template parts/viewer.html, on any page that has css/viewer.css. */

import { Lens } from "../../board/lens.js";
import { describePlace } from "../../board/words.js";
import { make, part, setText } from "../../lib/dom.js";
import { formatClock, formatTime } from "../../lib/format.js";
import { gettext, pgettext } from "../../lib/messages.js";
import { loadRecording } from "../../shell/replays/recording.js";
import { Screen } from "../../shell/replays/screen.js";
import { watchKeys } from "./keys.js";
import { scrubber } from "./scrubber.js";
import { SPEEDS, Transport } from "./transport.js";

const PLAY_LABELS = {
  playing: pgettext("replay", "Pause"),
  ended: pgettext("replay", "Play again"),
  paused: pgettext("replay", "Play"),
};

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
  /** @type {HTMLElement[]} */
  #figures = [];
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
    this.screen = new Screen(this.#part("board"), this.#part("aside"), recording, playback);
    this.#moveSlider = scrubber(this.#part("scrubber"), transport);
    this.#watchControls();
    transport.changed.listen(() => this.#showChange());
    this.#showChange();
  }

  /** @param {string} name */
  #part = (name) => part(this.element, name);

  #watchControls() {
    const { transport } = this;
    watchKeys(this.element, transport);
    document.addEventListener("visibilitychange", () => document.hidden && transport.pause());
    this.#part("start").addEventListener("click", () => transport.seek(0));
    this.#part("back").addEventListener("click", () => transport.step(-1));
    this.#part("on").addEventListener("click", () => transport.step(1));
    this.#part("play").addEventListener("click", () => transport.toggle());
    const { board, grid } = this.screen;
    new Lens(grid, this.#part("zooming"));
    let lensAtPress = board.lens;
    board.element.addEventListener("pointerdown", () => {
      lensAtPress = board.lens;
    });
    // A pan ends with a click too.
    board.element.addEventListener(
      "click",
      ({ detail }) => (!detail || board.lens === lensAtPress) && transport.toggle(),
    );
    // On a cell the arrows walk the board. After a click they should still seek.
    this.#part("board").addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.focus();
    });
    const speeds = part(this.element, "speed", HTMLSelectElement);
    speeds.append(...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
    speeds.addEventListener("change", () => transport.setSpeed(Number(speeds.value)));
  }

  focus() {
    this.#part("play").focus({ preventScroll: true, focusVisible: false });
  }

  #showChange() {
    const { playing, ended, speed } = this.transport;
    const state = playing ? "playing" : ended ? "ended" : "paused";
    this.element.dataset.state = state;
    this.#part("play").ariaLabel = PLAY_LABELS[state];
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
      [gettext("Time"), playing ? formatTime(time).slice(0, -2) : formatTime(time)],
      ...this.recording.commentary.figures(playback.game),
      // Translators: A noun: the number of the move that a replay shows.
      [gettext("Move"), `${made}/${playback.replay.moves.length}`],
    ]);
    const level = this.transport.levels.findLastIndex((start) => start <= time) + 1;
    const gaps = { time: formatClock(time), length: formatClock(this.transport.length), level };
    this.#moveSlider(
      level
        ? gettext("{time} of {length}, level {level}", gaps)
        : gettext("{time} of {length}", gaps),
    );
    if (!playing) return;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.transport.tick();
      this.#showFrame();
    });
  }

  /** @param {[string, string][]} figures */
  #showFigures(figures) {
    for (const [index, [label, figure]] of figures.entries()) {
      this.#figures[index] ??= this.#addFigure(label);
      setText(this.#figures[index], figure);
    }
  }

  /** @param {string} label */
  #addFigure(label) {
    const figure = make("dd");
    this.#part("figures").append(make("div", {}, make("dt", {}, label), figure));
    return figure;
  }

  /** Where the game has stopped, for screen readers. */
  #describe() {
    const { playback, ended } = this.transport;
    const { commentary, outcome } = this.recording;
    if (ended) return gettext("The end: {figure}, {detail}.", commentary.result(outcome));
    const [move, layout] = [playback.moves.at(-1), this.screen.board.layout];
    if (!move || !layout) return gettext("No move yet.");
    const [, kind, cell] = move;
    const gaps = { number: playback.moves.length, move: commentary.nameMove(kind) };
    if (cell === undefined) return gettext("Move {number}, {move}.", gaps);
    return gettext("Move {number}, {move} at {place}: {cell}.", {
      ...gaps,
      place: describePlace(layout, cell),
      cell: this.screen.describe(layout)(cell),
    });
  }
}
