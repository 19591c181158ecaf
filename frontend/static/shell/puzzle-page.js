import { byId, onClick, say, setText } from "../lib/dom.js";
import { count, formatClock, formatTime } from "../lib/format.js";
import { Signal } from "../lib/signal.js";
import { preferences } from "../store/device.js";
import { feel } from "./feedback.js";
import { GamePage } from "./game-page.js";
import { watchPuzzleInput } from "./puzzle-input.js";
import { describeCells, describeMove } from "./turning-words.js";

/**
 * @import { Flow } from "../rules/flow.js"
 * @import { Game } from "../rules/game.js"
 * @import { Match } from "./match.js"
 * @import { Session } from "./session.js"
 * @typedef {import("../rules/pipes.js").Pipes | Flow} Puzzle
 */

/** @type {Record<string, [string, string]>} */
const LOSSES = {
  leaked: ["Leak", "The water reached an open end, marked on the board."],
  sealed: ["Sealed in", "The water had nowhere left to go, with tiles still dry."],
};

/** @type {import("./game-page.js").Wording<Puzzle>} */
const WORDING = {
  name: "Board",
  describe: (game) => describeCells(game),
  summarise(game) {
    const { status, time, turns, hinted } = game.outcome();
    const solved = `${count(turns, "turn")}${hinted ? ", with a hint" : ""}.`;
    const [title, detail] = LOSSES[status] ?? ["Solved", solved];
    const cell =
      "front" in game && status !== "solved" ? (game.leaks()[0]?.cell ?? game.front[0]) : undefined;
    return { title, detail, cell, figure: formatTime(time), won: status === "solved" };
  },
};

/**
 * A page for timed turning games: Pipes and the daily. It goes with the template puzzle.html.
 * @extends {GamePage<Puzzle>}
 */
export class PuzzlePage extends GamePage {
  /** The move that a tap makes, or the name of a tool that listens to `tapped`. */
  tapKind = "cw";
  /** @type {Signal<{cell: number, event: MouseEvent}>} */
  tapped = new Signal();
  /** Whether a lesson or a solution has the stage. */
  teaching = false;

  constructor() {
    super(WORDING);
    watchPuzzleInput(this);
    this.changed.listen((match) => this.#showState(match));
    this.opened.listen((session) => this.#follow(session));
    onClick("carry-on", () => this.carryOn());
    addEventListener("pagehide", () => this.cover());
    document.addEventListener("visibilitychange", () => document.hidden && this.cover());
  }

  /** The game on the board, if it is Classic or Wrap rather than Flow. */
  get pipes() {
    const game = this.match?.game;
    return game && "notes" in game ? game : null;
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
    this.tapKind = byId("game").dataset.tap = kind;
    for (const button of document.querySelectorAll("button")) {
      if (button.dataset.tap) button.ariaPressed = String(button.dataset.tap === kind);
    }
  }

  /** @param {boolean} teaching */
  setTeaching(teaching) {
    this.teaching = this.element.toggleAttribute("data-teaching", teaching);
  }

  /** Holds the clock and hides the board, until the player carries on. */
  cover() {
    const { session } = this;
    if (this.teaching) return;
    session?.pause();
    if (!session || session.match.game.over) return;
    const { game, clock } = session.match;
    byId("game").toggleAttribute("data-covered", true);
    byId("cover-warning").hidden = !session.facts.run;
    const board = `${byId("board-kind").textContent} ${byId("board-size").textContent}`;
    setText(
      "cover-detail",
      `${board}, at ${formatClock(clock.now())} with ${count(game.turns, "turn")}.`,
    );
    if (this.cards.current?.id !== "menu") this.cards.show("cover");
  }

  /** Shows the board, and runs the clock if it was held. */
  carryOn() {
    if (this.session && !this.session.match.clock.running) this.session.carryOn();
    byId("game").toggleAttribute("data-covered", false);
    this.cards.show(null);
    this.stage.redraw();
    // The deal may have arrived after the player looked away.
    if (document.hidden) this.cover();
  }

  /** @param {Session<Puzzle>} session */
  #follow({ match }) {
    const { game } = match;
    this.setTapKind("cw");
    byId("game").toggleAttribute("data-covered", !game.over && !match.clock.running);
    match.moved.listen((move) => {
      const sentence = describeMove(game, move);
      if (sentence) say(sentence);
    });
    let filledUntil = "front" in game ? game.nextFill : 0;
    match.ticked.listen(() => {
      showClocks(match);
      if (!("front" in game) || game.nextFill === filledUntil || game.over) return;
      filledUntil = game.nextFill;
      this.grid.relabel();
      feel("fill");
      const leaks = game.leaks().length;
      if (leaks) say(`The water is heading for ${count(leaks, "open end")}.`);
    });
  }

  /** @param {Match<Puzzle>} match */
  #showState(match) {
    const { game } = match;
    const { width, height, wrap } = game.board;
    /** @type {Record<string, boolean>} */
    const possible = { undo: game.canUndo, redo: game.canRedo };
    for (const button of document.querySelectorAll("button")) {
      const kind = button.dataset.move;
      if (!kind) continue;
      button.hidden = !this.allows(kind);
      button.ariaDisabled = String(possible[kind] === false);
    }
    showClocks(match);
    if (!this.session) return;
    setText("board-kind", "front" in game ? "Flow" : wrap ? "Wrap" : "Classic");
    setText("board-size", `${width}×${height}`);
    this.showBest(this.session.facts.table);
  }
}

/** @param {Match<Puzzle>} match */
function showClocks({ game, clock }) {
  const now = clock.now();
  const flowing = "front" in game && !game.over;
  const running = !flowing && preferences.get("hide-clock", false) ? "Hidden" : formatClock(now);
  setText("time", game.over ? formatTime(game.time) : running);
  setText("count-label", flowing ? (game.front.length ? "Next step" : "Flow in") : "Turns");
  setText("count", flowing ? `${Math.ceil((game.nextFill - now) / 1000)} s` : game.turns);
}
