import { onClick, part, say, setText } from "../lib/dom.js";
import { formatClock, formatTime } from "../lib/format.js";
import { gettext, ngettext } from "../lib/messages.js";
import { Signal } from "../lib/signal.js";
import { mayPause } from "../rules/tables.js";
import { preferences } from "../store/device.js";
import { GamePage } from "./game-page.js";
import { watchPuzzleInput } from "./puzzle-input.js";
import { describeMove } from "./turning-words.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Wording } from "./game-page.js"
 * @import { Match } from "./match.js"
 * @import { Session } from "./session.js"
 * @typedef {import("../rules/turning.js").Turning} Puzzle
 */

/**
 * @template {Puzzle} G
 * @typedef {object} PuzzleWords
 * @property {(match: Match<G>) => string} kind what the board is called, such as "Wrap"
 * @property {(match: Match<G>) => {label: string, figure: string} | null} [countdown] to show in
 *   place of the turns
 */

const RANKS_NO_MORE = gettext(
  "A game that was paused is not ranked, but it still counts for your personal best.",
);
const STILL_RANKS = gettext(
  "Your time still ranks, marked “paused or offline”, after all unmarked times. The pause counts in it.",
);

/** @param {string | null} table a run's */
export const costOfPause = (table) => (mayPause(table) ? STILL_RANKS : RANKS_NO_MORE);

/**
 * A page for timed turning games, which can be paused. It goes with the template puzzle.html.
 * @template {Puzzle} [G=Puzzle]
 * @extends {GamePage<G>}
 */
export class PuzzlePage extends GamePage {
  /** The move that a tap makes, or the name of a tool that listens to `tapped`. */
  tapKind = "cw";
  /** @type {Signal<{cell: number, event: MouseEvent}>} */
  tapped = new Signal();
  /** Whether a lesson has the board, which is then never covered. */
  isTeaching = false;
  /** The question and its reason, if a hint costs something other than a rank. @type {string[] | undefined} */
  hintWarning;
  #words;
  /** Found once, as they change at every frame. */
  #stats;

  /**
   * @param {HTMLElement} element
   * @param {Wording<G> & PuzzleWords<G>} wording
   */
  constructor(element, wording) {
    super(element, wording);
    this.#words = wording;
    this.#stats = ["time", "count-label", "count"].map((name) => part(element, name));
    watchPuzzleInput(this);
    this.changed.listen((match) => this.#showState(match));
    this.opened.listen((session) => this.#follow(session));
    onClick(part(element, "carry-on"), () => this.carryOn());
    addEventListener("pagehide", () => this.cover());
    document.addEventListener("visibilitychange", () => document.hidden && this.cover());
  }

  /** Whether the player has put their reasoning on the board, which a restart would wipe. */
  hasMarks() {
    return Boolean(this.match?.game.locked.some(Boolean));
  }

  /**
   * Whether the game on the board has a kind of move.
   * @param {string} kind
   */
  allows(kind) {
    const Rules = /** @type {typeof Game | undefined} */ (this.match?.game.constructor);
    return Boolean(Rules && kind in Rules.MOVES);
  }

  /** @param {string} kind */
  setTapKind(kind) {
    this.tapKind = this.element.dataset.tap = kind;
    for (const button of this.element.querySelectorAll("button")) {
      if (button.dataset.tap) button.ariaPressed = String(button.dataset.tap === kind);
    }
  }

  /** @param {boolean} teaching */
  setTeaching(teaching) {
    this.isTeaching = this.element.toggleAttribute("data-teaching", teaching);
  }

  /** @param {boolean} covered */
  setCovered(covered) {
    this.element.toggleAttribute("data-covered", covered);
  }

  /** Holds the clock and hides the board, until the player carries on. */
  cover() {
    const { session, element } = this;
    if (this.isTeaching || session?.mayPause === false) return;
    session?.pause();
    if (!session || session.match.game.over) return;
    const { match } = session;
    this.setCovered(true);
    Object.assign(part(element, "cover-warning"), {
      hidden: !session.facts.run,
      textContent: costOfPause(session.facts.table),
    });
    const detail = ngettext(
      "{kind} {size}, at {time} with {count} turn.",
      "{kind} {size}, at {time} with {count} turns.",
      match.game.turns,
      { kind: this.#words.kind(match), size: sizeOf(match), time: formatClock(match.clock.now()) },
    );
    setText(part(element, "cover-detail"), detail);
    if (this.cards.current !== "menu") this.cards.show("cover");
  }

  /** Shows the board, and runs the clock if it was held. */
  carryOn() {
    if (this.session && !this.session.match.clock.running) this.session.carryOn();
    this.setCovered(false);
    this.cards.show(null);
    this.stage.redraw();
    // The deal may have arrived after the player looked away.
    if (document.hidden) this.cover();
  }

  /** @param {Session<G>} session */
  #follow({ match }) {
    const { game } = match;
    this.setTapKind("cw");
    this.setCovered(!game.over && !match.clock.running);
    match.moved.listen((move) => {
      const sentence = describeMove(game, move);
      if (sentence) say(sentence);
    });
    match.ticked.listen(() => this.#showClocks(match));
  }

  /** @param {Match<G>} match */
  #showState(match) {
    /** @type {Record<string, boolean>} */
    const possible = { undo: match.game.canUndo, redo: match.game.canRedo };
    for (const button of this.element.querySelectorAll("button")) {
      const kind = button.dataset.move;
      if (!kind) continue;
      button.hidden = !this.allows(kind);
      button.ariaDisabled = String(possible[kind] === false);
    }
    this.#showClocks(match);
    if (!this.session) return;
    setText(part(this.element, "board-kind"), this.#words.kind(match));
    setText(part(this.element, "board-size"), sizeOf(match));
    this.showBest(this.session.facts.table);
  }

  /** @param {Match<G>} match */
  #showClocks(match) {
    const { game, clock } = match;
    const [time, label, figure] = this.#stats;
    const countdown = this.#words.countdown?.(match);
    const isHidden = !countdown && preferences.get("hide-clock", false);
    const running = isHidden ? gettext("Hidden") : formatClock(clock.now());
    setText(time, game.over ? formatTime(game.time) : running);
    setText(label, countdown?.label ?? gettext("Turns"));
    setText(figure, countdown?.figure ?? game.turns);
  }
}

/** @param {Match<Puzzle>} match */
const sizeOf = ({ game: { board } }) => `${board.width}×${board.height}`;
