import { Signal } from "../../lib/signal.js";
import { orderOf } from "../../rules/tables.js";
import { request } from "../../store/api.js";
import { socket } from "../../store/socket.js";
import { afterNews, furthest, isOpen, ownLane, readBy } from "./state.js";

/**
 * @import { Answer } from "../../store/api.js"
 * @import { Progress, State } from "./state.js"
 */

/** How long news that is due may take, before the page asks for it. */
const OVERDUE = 500;
const RETRY = 2000;
/** A score can rise with no move, and so with no news. A big room asks for it less often. */
const SCORES_EVERY = 1500;
const SCORES_EVERY_PER_PLAYER = 100;
/** A reading that hangs would hold up all later ones. */
const PATIENCE = 5000;

/** One room, kept up to date. It knows nothing of the page. */
export class Room {
  /** @type {State | null} */
  state = null;
  /** @type {Progress} */
  progress = {};
  /** Sent with the state, and the one before it. @type {Signal<[State, State | null]>} */
  changed = new Signal();
  /** Sent when the state or anyone's progress changes. @type {Signal<State>} */
  moved = new Signal();
  /** Sent with the reader's own run. @type {Signal<{run: any, round: number}>} */
  dealt = new Signal();
  /** Sent with whether the server answered. @type {Signal<boolean>} */
  reached = new Signal();
  /** Sent with the reason why the reader can no longer see the room. @type {Signal<string>} */
  lost = new Signal();
  /** Sent with the reason why a request was refused, or "" if it was not. @type {Signal<string>} */
  answered = new Signal();
  /** The last round whose game has ended on this page, which the server may not know yet. */
  finishedRound = 0;
  /** The latest run that was dealt, and its round. */
  #run = { id: "", round: 0 };
  #isReading = false;
  #wantsReading = false;
  #timer = 0;
  /** @type {(() => void) | undefined} */
  #stopWatching;

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.path = `rooms/${code}/`;
  }

  /** The server's time. */
  now = () => socket.serverNow();

  /** Reads the room, and follows it from then on. */
  async read() {
    this.#wantsReading = true;
    if (this.#isReading) return;
    this.#isReading = true;
    while (this.#wantsReading) {
      this.#wantsReading = false;
      await this.#readOnce();
    }
    this.#isReading = false;
  }

  /**
   * Asks for a change, and takes the room that comes back.
   * @type {(method: string, path: string, body?: unknown) => Promise<Answer>}
   */
  async ask(method, path, body) {
    const answer = await request(method, this.path + path, body);
    if (answer.ok) this.#take(answer.body);
    this.answered.send(answer.ok ? "" : answer.body.error);
    return answer;
  }

  /**
   * Also changes a member's name, or whether they play.
   * @param {{name?: string, watching: boolean}} wish
   */
  async join(wish) {
    const isNew = !this.state?.you;
    const answer = await request("POST", `${this.path}players/`, wish);
    if (answer.ok) this.#take(answer.body);
    // The socket was opened before this browser had a player.
    if (answer.ok && isNew) socket.reopen();
    return answer;
  }

  noteFinish() {
    this.finishedRound = this.#run.round;
    if (this.state) this.#change(this.state);
  }

  async #readOnce() {
    const query = new URLSearchParams();
    if (this.state && !this.#awaitsRun) query.set("since", `${this.state.revision}`);
    if (this.#run.id) query.set("have", this.#run.id);
    const askedAt = performance.now();
    const { ok, status, body } = await request("GET", `${this.path}?${query}`, undefined, PATIENCE);
    this.reached.send(status > 0 && status < 500);
    if (ok) {
      socket.noteServerTime(body.now, askedAt);
      this.#take(body);
    } else if (["removed", "no_such_room"].includes(body.code)) {
      this.#stopWatching?.();
      clearTimeout(this.#timer);
      this.lost.send(body.error);
    } else {
      this.#readIn(RETRY);
    }
  }

  /** @param {any} answer the whole room, or only its progress */
  #take({ run, progress, now: _, ...state }) {
    const known = this.state;
    if (known && state.revision < known.revision) {
      // News overtook this answer, but does not say who its reader has become.
      if (state.you && !known.you) this.#change(readBy(known, state.you.number));
      return;
    }
    if (state.code) this.#change(state);
    this.#move(progress);
    if (run) this.#deal(run, state.round.number);
    this.#stopWatching ??= socket.watch(this.#topic, {
      hear: (news) => this.#hear(news),
      refresh: () => this.read(),
      refused: () => {
        this.#stopWatching = undefined;
        this.#readIn(OVERDUE);
      },
    });
    this.#awaitWhatIsDue();
  }

  /** @param {any} news */
  #hear(news) {
    const { state } = this;
    if (!state) return;
    if (news.type === "progress") {
      if (news.round === state.round?.number) this.#move(news.progress);
    } else if (news.type === "start") {
      this.#deal(news.run, news.round);
    } else if (news.revision > state.revision) {
      const next = afterNews(state, news);
      if (next) this.#change(next);
      else this.read();
    }
    if (news.type !== "progress") this.#awaitWhatIsDue();
  }

  /** @param {State} state */
  #change(state) {
    const before = this.state;
    if (state.round?.number !== before?.round?.number) this.progress = {};
    this.state = state;
    this.changed.send([state, before]);
    this.moved.send(state);
  }

  /** @param {Progress} progress */
  #move(progress) {
    this.progress = furthest(this.progress, progress);
    if (this.state) this.moved.send(this.state);
  }

  /** @type {(run: any, round: number) => void} */
  #deal(run, round) {
    if (run.id === this.#run.id) return;
    this.#run = { id: run.id, round };
    this.dealt.send({ run, round });
  }

  get #topic() {
    return this.state?.topic ?? "";
  }

  get #awaitsRun() {
    const { state } = this;
    return Boolean(state && isOpen(ownLane(state)) && state.round?.number !== this.#run.round);
  }

  /** News may be lost, and without a socket none comes. Reading also moves the round on. */
  #awaitWhatIsDue() {
    const round = this.state?.round;
    clearTimeout(this.#timer);
    if (!round || round.state === "over") return;
    const isStarting = round.state === "countdown" || this.#awaitsRun;
    const left = (isStarting ? round.starts_at : round.closes_at) - this.now();
    const due = left > 0 ? left + (socket.isHearing(this.#topic) ? OVERDUE : 0) : OVERDUE;
    const scores = Math.max(SCORES_EVERY, SCORES_EVERY_PER_PLAYER * round.lanes.length);
    this.#readIn(orderOf(round.table) === "score" && !isStarting ? Math.min(due, scores) : due);
  }

  /** @param {number} wait */
  #readIn(wait) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.read(), wait);
  }
}
