import { prepareBoard } from "../../board/layouts.js";
import { onClick, part, say, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { newHeader } from "../../rules/definitions.js";
import { tableTitle } from "../../rules/tables.js";
import { feel } from "../../shell/feedback.js";
import { loadGame } from "../../shell/games.js";
import { roundTitle } from "./headline.js";
import { isOpen, ownLane } from "./state.js";
import { everyMoment, secondsUntil } from "./time-left.js";
import { turnPage } from "./views.js";

/**
 * @import { Room } from "./room.js"
 * @import { Seat } from "./seat.js"
 * @import { State } from "./state.js"
 */

/** Shows the board from the countdown to the player's finish, and the room at all other times. */
export class RoundView {
  #isAtBoard = false;
  /** Whether the player has stepped away from their board, to look at the room. */
  #isLookingAround = false;
  /** The latest run that has come, and its round. */
  #dealt = { id: "", round: 0 };
  #shownCount = 0;

  /**
   * @param {HTMLElement} element holds the game, the strip of rivals and the room
   * @param {Room} room
   * @param {Seat} seat
   * @param {string} game the name of the one that the page is made for
   */
  constructor(element, room, seat, game) {
    this.element = element;
    this.room = room;
    this.seat = seat;
    seat.page.cards.show("start-soon");
    room.changed.listen(([state, before]) => {
      // Each game has a page of its own. Whoever is still typing their name can do without it.
      const needsBoard = state.you && !state.you.watching;
      if (state.choice.game !== game && needsBoard) return location.reload();
      if (state.table !== before?.table) this.#prepare(state);
      if (state.round?.number !== before?.round?.number) this.#isLookingAround = false;
      this.#follow(state);
    });
    room.dealt.listen(({ run, round }) => run.replay.game === game && this.#take(run, round));
    room.lost.listen(() => this.#show(false));
    seat.coming.listen(() => this.#isLookingAround || this.#show(true));
    seat.changed.listen(() => this.#update());
    seat.finished.listen(() => room.noteFinish());
    onClick(part(element, "look-around"), () => this.#lookAround(true));
    onClick(part(element, "to-board"), () => this.#lookAround(false));
    everyMoment(() => this.#showCount());
  }

  /** So that the board needs no download when it comes. @param {State} state */
  #prepare({ choice }) {
    // Taking the run tries again, and tells of a failure.
    Promise.all([loadGame(newHeader(choice.game)), prepareBoard(choice)]).catch(() => {});
  }

  /** @type {(run: any, round: number) => Promise<void>} */
  async #take(run, round) {
    const { room, seat } = this;
    this.#dealt = { id: run.id, round };
    try {
      await seat.take(run, room.now() - Date.parse(run.started_at));
      if (seat.isPlaying) say(gettext("Go!"));
    } catch {
      room.answered.send(gettext("The game could not be loaded. Reload the page to play."));
    }
  }

  /** @param {State} state */
  #follow(state) {
    const { round } = state;
    const isCutOff = !this.#hasBoard || !isOpen(ownLane(state));
    if (isCutOff && !this.seat.summary && this.seat.isPlaying) this.seat.settle();
    if (round) {
      setText(part(this.element, "start-round"), roundTitle(round));
      setText(part(this.element, "start-table"), tableTitle(round.table));
    }
    this.#update();
  }

  /** @param {boolean} isLooking */
  #lookAround(isLooking) {
    this.#isLookingAround = isLooking;
    this.#update();
  }

  #update() {
    const { seat, element } = this;
    const { state } = this.room;
    if (!state) return;
    const isInRound = isOpen(ownLane(state));
    const isWaiting = isInRound && !this.#hasBoard;
    // A solved board stays for its celebration, though the verdict may come sooner.
    const isPlaying = this.#hasBoard && seat.isPlaying && (isInRound || Boolean(seat.summary));
    part(element, "own-game").hidden = !isPlaying && !isWaiting;
    part(element, "give-up").hidden = !isPlaying;
    const wasAtBoard = this.#isAtBoard;
    const isAtBoard = (isWaiting || isPlaying) && !this.#isLookingAround;
    // While a card is up, the game leaves the keys alone.
    const isCovered = isWaiting || !isAtBoard;
    const { cards } = seat.page;
    if (isAtBoard) this.#show(true);
    if (isCovered && (!cards.current || (isAtBoard && !wasAtBoard))) cards.show("start-soon");
    if (!isCovered && cards.current) seat.uncover();
    if (!isAtBoard) this.#show(false);
  }

  /** Whether the seat has the run of the present round. */
  get #hasBoard() {
    const { id, round } = this.#dealt;
    return this.seat.runId === id && round === this.room.state?.round?.number;
  }

  /** @param {boolean} isAtBoard */
  #show(isAtBoard) {
    if (isAtBoard === this.#isAtBoard) return;
    this.#isAtBoard = isAtBoard;
    turnPage(this.element, part(this.element, "room"), isAtBoard);
  }

  #showCount() {
    const round = this.room.state?.round;
    if (!round || !this.#isAtBoard || !this.seat.page.cards.current) return;
    const count = Math.max(1, secondsUntil(round.starts_at, this.room));
    if (count === this.#shownCount) return;
    this.#shownCount = count;
    setText(part(this.element, "start-count"), count);
    feel("lock");
  }
}
