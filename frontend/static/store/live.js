/**
 * @import { Answer } from "./api.js"
 * @import { Line } from "./line.js"
 * @import { Letter } from "./outbox.js"
 *
 * @typedef {object} Watcher
 * @property {(data: any) => void} hear
 * @property {() => void} refresh read again: news may have been missed
 * @property {() => void} [refused] the watch has ended
 */

const REFRESH_INTERVAL = 2000;
const CHECK_INTERVAL = 15_000;
/** The server takes 32 KB in one message. */
const LONGEST_MESSAGE = 30_000;
/** A run's end is timed, so it does not wait long for a socket that may be dead. */
const END_PATIENCE = 600;

/** Moves, news and the server's time over a line, and what to do without one. */
export class Live {
  /** @type {Map<string, Set<Watcher>>} */
  #watchers = new Map();
  /** The topics that have been asked for on this socket, and whether each is granted yet. */
  #standing = new Map();
  /** Whether the server is getting news itself. */
  #hasNews = false;
  /** The server's time less the steady clock's, and by how much that may be out. */
  #clock = { offset: Date.now() - performance.now(), doubt: Infinity };
  #isStarted = false;

  /** @param {Line} line */
  constructor(line) {
    this.line = line;
    line.heard.listen((item) => this.#hear(item));
    line.lost.listen(() => this.#standing.clear());
  }

  /** @type {(topic: string, watcher: Watcher) => () => void} */
  watch(topic, watcher) {
    const watchers = this.#watchers.get(topic) ?? new Set();
    this.#watchers.set(topic, watchers.add(watcher));
    this.#start();
    if (this.isHearing(topic)) queueMicrotask(() => watcher.refresh());
    this.#subscribe(topic);
    return () => {
      if (!watchers.delete(watcher) || watchers.size) return;
      this.#watchers.delete(topic);
      this.#standing.delete(topic);
      this.line.ask("unwatch", { topic });
    };
  }

  /** @type {(topic: string) => boolean} */
  isHearing = (topic) => this.#hasNews && this.#standing.get(topic) === true;

  /** A socket keeps the cookies that it opened with. */
  reopen() {
    if (!this.#isStarted) return;
    this.line.drop();
    this.line.open();
  }

  serverNow = () => performance.now() + this.#clock.offset;

  /**
   * The quickest answer is the most exact, unless the steady clock has since slept.
   * @type {(time: number, askedAt: number) => void}
   */
  noteServerTime(time, askedAt) {
    const doubt = (performance.now() - askedAt) / 2;
    const offset = time - (askedAt + doubt);
    const isAdrift = Math.abs(offset - this.#clock.offset) > doubt + this.#clock.doubt;
    if (doubt <= this.#clock.doubt || isAdrift) this.#clock = { offset, doubt };
  }

  /**
   * Delivers a letter of moves over the line, and otherwise as a request. Both may get it, since
   * sending the same again changes nothing.
   * @type {(letter: Letter, request: () => Promise<Answer>) => Promise<Answer>}
   */
  async carry({ path, run, body }, request) {
    const isMoves = path === `runs/${run}/moves/`;
    if (!this.line.isOpen || !isMoves || JSON.stringify(body).length > LONGEST_MESSAGE)
      return request();
    const asked = this.line.ask("moves", { run, body });
    const answer = await (body.outcome ? Promise.race([asked, nullAfter(END_PATIENCE)]) : asked);
    // All sockets share one queue, which others may have filled.
    if (answer?.status === 503 && body.outcome) return request();
    if (answer && ![403, 404].includes(answer.status)) return answer;
    // Only a request, with today's cookies, can say that a run is not this player's.
    const second = await request();
    if (answer && second.ok) this.reopen();
    return second;
  }

  #start() {
    if (this.#isStarted) return;
    this.#isStarted = true;
    this.line.open();
    setInterval(() => this.#makeDo(), REFRESH_INTERVAL);
    setInterval(() => this.checkLine(), CHECK_INTERVAL);
  }

  /** Asks the time, which also finds out a socket that has died. */
  async checkLine() {
    const askedAt = performance.now();
    const answer = await this.line.ask("time");
    if (answer?.ok) this.noteServerTime(answer.body.now, askedAt);
  }

  #makeDo() {
    for (const topic of this.#watchers.keys()) {
      if (this.isHearing(topic)) continue;
      this.#subscribe(topic);
      for (const watcher of this.#watching(topic)) watcher.refresh();
    }
  }

  /** @param {string} topic */
  async #subscribe(topic) {
    if (!this.line.isOpen || !this.#hasNews || this.#standing.has(topic)) return;
    const asking = Symbol();
    this.#standing.set(topic, asking);
    const answer = await this.line.ask("watch", { topic });
    if (this.#standing.get(topic) !== asking) return;
    if (answer?.ok) {
      this.#standing.set(topic, true);
      for (const watcher of this.#watching(topic)) watcher.refresh();
    } else if (answer?.body.code === "permission_denied") this.#end(topic);
    else this.#standing.delete(topic);
  }

  /** @param {any} item */
  #hear({ news, topic, dismissed, data }) {
    if (news !== undefined) {
      this.#hasNews = news;
      this.#standing.clear();
      this.checkLine();
      for (const watched of this.#watchers.keys()) this.#subscribe(watched);
    } else if (dismissed) this.#end(topic);
    else for (const watcher of this.#watching(topic)) watcher.hear(data);
  }

  /** @param {string} topic */
  #end(topic) {
    const watchers = this.#watching(topic);
    this.#watchers.get(topic)?.clear();
    this.#watchers.delete(topic);
    this.#standing.delete(topic);
    for (const watcher of watchers) watcher.refused?.();
  }

  /** @param {string} topic */
  #watching(topic) {
    return [...(this.#watchers.get(topic) ?? [])];
  }
}

/** @type {(wait: number) => Promise<null>} */
export const nullAfter = (wait) => new Promise((resolve) => setTimeout(resolve, wait, null));
