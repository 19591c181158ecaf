import { Grid } from "../board/grid.js";
import { CALM, Stage } from "../board/stage.js";
import { Clock } from "../lib/clock.js";
import { part, say, setText } from "../lib/dom.js";
import { gettext } from "../lib/messages.js";
import { Signal } from "../lib/signal.js";
import { formatResult } from "../rules/tables.js";
import { records } from "../store/device.js";
import { Cards } from "./cards.js";
import { feel } from "./feedback.js";
import { Match } from "./match.js";
import { noteWords } from "./notes.js";
import { ResultCard } from "./result-card.js";
import { SavedLine } from "./saved.js";

/**
 * @import { Layout } from "../board/layout.js"
 * @import { Game, Header, Replay } from "../rules/game.js"
 * @import { Summary } from "./result-card.js"
 * @import { Session } from "./session.js"
 * @import { Drawing } from "../draw/drawing.js"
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

/**
 * What every game page has: a board, the cards over it, and the game being played.
 * It goes with the template game.html.
 * @template {Game} G
 */
export class GamePage {
  /** Null while the board is only a backdrop. @type {Session<G> | null} */
  session = null;
  /** @type {Match<G> | null} */
  match = null;
  /** @type {Signal<Session<G>>} */
  opened = new Signal();
  /** Sent before another board is drawn, which may lack the cells that are marked on this one. */
  cleared = new Signal();
  /** Sent after each move, and when a game is shown or ends. @type {Signal<Match<G>>} */
  changed = new Signal();
  /** @type {Signal<Session<G>>} */
  resultShown = new Signal();
  /** The id of the last game that ended on this page, and was not merely reopened. */
  #endedHere = "";

  /**
   * @param {HTMLElement} element
   * @param {Wording<G>} wording
   */
  constructor(element, wording) {
    this.element = element;
    this.stage = new Stage(part(element, "stage"));
    this.wording = wording;
    this.grid = new Grid(this.stage, wording.name, (layout) =>
      this.match ? wording.describe(this.match.game, layout) : String,
    );
    this.cards = new Cards(element, this.grid);
    this.result = new ResultCard(part(element, "result"));
    this.saved = new SavedLine(part(element, "saved"), this.cards);
    this.changed.listen(() => {
      this.stage.redraw();
      this.grid.relabel();
    });
    // Clicking a control leaves the focus on the board, so that the keys go on working.
    for (const controls of element.querySelectorAll("[data-in-play]")) {
      controls.addEventListener("mousedown", (event) => {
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
   * @param {boolean} hasty whether a win offers "Play again" at once, before the rest of its card
   */
  open(session, drawing, conclude = () => this.showResult(), hasty = false) {
    const { match, facts } = session;
    this.session?.drop();
    this.session = session;
    match.moved.listen(() => this.changed.send(match));
    match.ended.listen(() => this.#end(session, conclude, hasty));
    session.noted.listen(() => session === this.session && this.showNote());
    this.showNote();
    if (facts.run) this.result.prepare();
    // A finished game's clock stays held, and would freeze its spill or celebration at the start.
    if (match.game.over) match.clock.set(match.game.time + EFFECTS_TIME);
    this.#show(match, drawing);
    this.opened.send(session);
    this.saved.follow(session.slot);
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
  reclaimStage(drawing) {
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
    if (match.full) this.showNote(gettext("This game has reached the limit of 50,000 moves."));
    return taken;
  }

  /** @param {string | null | undefined} table */
  showBest(table, format = formatResult) {
    const best = table && records.bests[table];
    setText(part(this.element, "best"), table && best ? format(table, best) : "–");
  }

  /** Writes the line under the board. Given nothing, it goes back to the game's own note. */
  showNote(text = noteWords(this.session?.facts.note)) {
    setText(part(this.element, "note"), text);
  }

  showResult() {
    const { session } = this;
    if (!session) return;
    const summary = this.wording.summarise(session.match.game);
    this.result.fill(session, summary, this.#isInFarHalf(summary.cell) ? "start" : "end");
    this.cards.show("result", true);
    this.resultShown.send(session);
    const { run, id } = session.facts;
    const isShown = () => session === this.session;
    if (run) this.result.followStanding(session, isShown, id === this.#endedHere);
  }

  /**
   * @param {Match<G>} match
   * @param {Drawing<any>} drawing
   */
  #show(match, drawing) {
    this.cleared.send();
    this.match = match;
    this.stage.resetView();
    this.stage.show(drawing, match);
    this.changed.send(match);
  }

  /**
   * @param {Session<G>} session
   * @param {() => void} conclude
   * @param {boolean} hasty
   */
  #end(session, conclude, hasty) {
    const { title, figure, detail, won } = this.wording.summarise(session.match.game);
    this.#endedHere = session.facts.id;
    feel(won ? "win" : "spill");
    say(gettext("{title}: {figure}. {detail}", { title, figure, detail }));
    this.changed.send(session.match);
    const show = () => session === this.session && conclude();
    const delay = CALM.matches ? 0 : RESULT_DELAY;
    if (hasty && won) this.result.veil(delay);
    setTimeout(show, hasty && won ? 0 : delay);
  }

  /** @param {number} [cell] */
  #isInFarHalf(cell) {
    const { layout } = this.stage;
    if (!layout || cell === undefined) return false;
    const [column, row] = layout.spot(cell);
    return innerWidth > innerHeight ? 2 * column >= layout.columns : 2 * row >= layout.rows - 1;
  }
}
