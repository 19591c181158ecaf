import { Signal } from "../../lib/signal.js";
import { request } from "../../store/api.js";
import { outbox, syncHistory } from "../../store/device.js";

/**
 * @typedef {{current: number, longest: number}} Streak
 * @typedef {{date: string, run: string, state: string, time: number | null, reason: string}} Attempt
 * @typedef {{date: string, attempt: Attempt | null, unfinished: Attempt | null, streak: Streak,
 *   grid?: string}} News
 */

const PATIENCE = 5000;
const MINUTE = 60_000;

/** What the server says of today, or this week. It is asked again when that ends, and when the player returns. */
export class Today {
  /** The latest that was heard. @type {News | null} */
  news = null;
  /** Sent after each asking: with the news, or with why there is none. @type {Signal<News | string>} */
  heard = new Signal();
  /** Sent every second, with the milliseconds until the next board. @type {Signal<number>} */
  ticked = new Signal();
  /** By the wall clock, since the steady one can stop while the device sleeps. */
  #nextBoard = Infinity;
  #asked = 0;
  #askedAt = 0;

  /** @param {string} series its name */
  constructor(series) {
    this.series = series;
    setInterval(() => this.#tick(), 1000);
    addEventListener("online", () => this.ask());
    document.addEventListener("visibilitychange", () => document.hidden || this.ask());
  }

  /** When the next board comes. The server's boards change on the minute. */
  get nextBoardAt() {
    return Math.round(this.#nextBoard / MINUTE) * MINUTE;
  }

  async ask() {
    const turn = ++this.#asked;
    this.#askedAt = performance.now();
    // Moves that wait here may be the ones that finish the attempt.
    await outbox.flush();
    await syncHistory();
    const { ok, body } = await request("GET", `${this.series}/`, undefined, PATIENCE);
    if (turn !== this.#asked) return;
    if (ok) {
      this.news = body;
      this.#nextBoard = Date.now() + body.next_in;
      this.ticked.send(body.next_in);
    }
    this.heard.send(ok ? body : body.error);
  }

  #tick() {
    const left = this.#nextBoard - Date.now();
    if (this.news) this.ticked.send(Math.max(0, left));
    const isDue = left <= 0 || !this.news;
    if (isDue && !document.hidden && performance.now() - this.#askedAt > 2 * PATIENCE) this.ask();
  }
}
