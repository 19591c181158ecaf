import { Grid } from "../board/grid.js";
import { CALM, Stage } from "../board/stage.js";
import { Clock } from "../lib/clock.js";
import { byId, say, setText } from "../lib/dom.js";
import { formatResult } from "../lib/format.js";
import { Signal } from "../lib/signal.js";
import { records } from "../store/device.js";
import { Cards } from "./cards.js";
import { feel } from "./feedback.js";
import { Match } from "./match.js";
import { showSaved } from "./saved.js";

/**
 * @import { Layout } from "../board/layout.js"
 * @import { Game, Header, Replay } from "../rules/game.js"
 * @import { Session } from "./session.js"
 * @import { Drawing } from "../board/stage.js"
 *
 * @typedef {object} Summary what the result card says
 * @property {string} title
 * @property {string} figure
 * @property {string} detail
 * @property {boolean} won
 * @property {number} [cell] one that the card should not hide
 */

/**
 * @template G
 * @typedef {object} Wording how a game is put into words
 * @property {string} name of its board
 * @property {(game: G, layout: Layout) => (cell: number) => string} describe
 * @property {(game: G) => Summary} summarise
 */

/** The spill or the celebration is seen before the card arrives. */
const RESULT_DELAY = 700;
const EFFECTS_TIME = 60_000;
const ENDED_OFFLINE =
  "Your game is saved, and will be checked when you are online. It may not rank if it arrives late.";

/**
 * What every game page has: a board, the cards over it, and the game being played.
 * @template {Game} G
 */
export class GamePage {
  /** Null while the board is only a backdrop. @type {Session<G> | null} */
  session = null;
  /** @type {Match<G> | null} */
  match = null;
  /** @type {Signal<Session<G>>} */
  opened = new Signal();
  /** Sent after each move, and when a game is shown or ends. @type {Signal<Match<G>>} */
  changed = new Signal();
  /** @type {Signal<Session<G>>} */
  resultShown = new Signal();
  element = byId("game");
  stage = new Stage(byId("stage"));
  /** The id of the last game that ended on this page, and was not merely reopened. */
  #endedHere = "";

  /** @param {Wording<G>} wording */
  constructor(wording) {
    this.wording = wording;
    this.grid = new Grid(this.stage, wording.name, (layout) =>
      this.match ? wording.describe(this.match.game, layout) : String,
    );
    this.cards = new Cards(this.grid);
    this.changed.listen(() => {
      this.stage.redraw();
      this.grid.relabel();
    });
    // Clicking a control leaves the focus on the board, so that the keys go on working.
    for (const part of document.querySelectorAll("[data-in-play]")) {
      part.addEventListener("mousedown", (event) => {
        if (/** @type {Element} */ (event.target).closest("button")) event.preventDefault();
      });
    }
  }

  /**
   * Shows a still board that is nobody's game.
   * @param {new (header: Header) => G} Rules
   * @param {Replay} replay
   * @param {Drawing<any>} drawing
   */
  showBackdrop(Rules, replay, drawing) {
    this.#show(new Match(Rules, replay, new Clock()), drawing);
  }

  /**
   * Puts a game on the board in place of the one there. It does not start the clock.
   * @param {Session<G>} session
   * @param {Drawing<any>} drawing
   * @param {() => void} conclude what follows the end
   */
  open(session, drawing, conclude = () => this.showResult()) {
    const { match, facts } = session;
    this.session?.drop();
    this.session = session;
    match.moved.listen(() => this.changed.send(match));
    match.ended.listen(() => this.#end(session, conclude));
    const showNote = () => session === this.session && setText("note", facts.note ?? "");
    session.noted.listen(showNote);
    showNote();
    // Fetched now, while the server is known to be in reach.
    if (facts.run) import("./standing.js").catch(() => {});
    // A finished game's clock stays held, and would freeze its spill or celebration at the start.
    if (match.game.over) match.clock.set(match.game.time + EFFECTS_TIME);
    this.#show(match, drawing);
    this.opened.send(session);
    showSaved(session.slot);
    if (match.game.over) conclude();
  }

  /**
   * Like `opened.listen`, for code that loads late: it also hears of the game already open.
   * @param {(session: Session<G>) => void} listener
   */
  whenOpened(listener) {
    this.opened.listen(listener);
    if (this.session) listener(this.session);
  }

  /** @param {() => void} listener called now, and after each change */
  whenChanged(listener) {
    this.changed.listen(listener);
    listener();
  }

  /**
   * Shows the game again, after something else has borrowed the stage.
   * @param {Drawing<any>} drawing
   */
  redress(drawing) {
    if (this.match) this.stage.show(drawing, this.match);
  }

  /**
   * Makes a move for the player, and says whether it was taken.
   * @param {string} kind
   * @param {number} [cell]
   */
  play(kind, cell) {
    const match = this.session?.match;
    if (!match || match.game.over || this.cards.current) return false;
    const taken = match.play(kind, cell);
    feel(taken ? (kind === "lock" ? "lock" : "turn") : "refuse");
    if (match.full) setText("note", "This game has reached the limit of 50,000 moves.");
    return taken;
  }

  /** @param {string | null | undefined} table */
  showBest(table, format = formatResult) {
    const best = table && records.bests[table];
    setText("best", table && best ? format(table, best) : "–");
  }

  showResult() {
    const { session } = this;
    if (!session) return;
    const { title, figure, detail, cell } = this.wording.summarise(session.match.game);
    setText("result-title", title);
    setText("result-figure", figure);
    setText("result-detail", detail);
    setText("standing", session.facts.run ? "Checking…" : (session.facts.note ?? ""));
    byId("result-best").hidden = !session.isBest;
    byId("entry").hidden = true;
    const id = session.facts.run ?? records.idOf(session.facts.id, session.match.game.outcome());
    Object.assign(byId("watch"), { href: `/runs/${id}/`, hidden: !session.slot });
    byId("result").dataset.side = cell !== undefined && this.#isInFarHalf(cell) ? "start" : "end";
    this.cards.show("result", true);
    this.resultShown.send(session);
    if (!session.facts.run) return;
    import("./standing.js").then(
      ({ followStanding }) =>
        followStanding(
          session,
          () => session === this.session,
          session.facts.id === this.#endedHere,
        ),
      () => setText("standing", ENDED_OFFLINE),
    );
  }

  /**
   * @param {Match<G>} match
   * @param {Drawing<any>} drawing
   */
  #show(match, drawing) {
    this.match = match;
    this.stage.resetView();
    this.stage.show(drawing, match);
    this.changed.send(match);
  }

  /**
   * @param {Session<G>} session
   * @param {() => void} conclude
   */
  #end(session, conclude) {
    const { title, figure, detail, won } = this.wording.summarise(session.match.game);
    this.#endedHere = session.facts.id;
    feel(won ? "win" : "spill");
    say(`${title}: ${figure}. ${detail}`);
    this.changed.send(session.match);
    const show = () => session === this.session && conclude();
    setTimeout(show, CALM.matches ? 0 : RESULT_DELAY);
  }

  /** @param {number} cell */
  #isInFarHalf(cell) {
    const layout = this.stage.painter?.layout;
    if (!layout) return false;
    const [column, row] = layout.spot(cell);
    return innerWidth > innerHeight ? 2 * column >= layout.columns : 2 * row >= layout.rows - 1;
  }
}
