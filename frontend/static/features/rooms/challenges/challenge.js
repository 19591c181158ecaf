import { Signal } from "../../../lib/signal.js";
import { request } from "../../../store/api.js";

/**
 * @typedef {object} Row
 * @property {number | null} rank
 * @property {number} number
 * @property {string} name
 * @property {boolean} sender
 * @property {boolean} you
 * @property {string} status
 * @property {{status: string, time: number, turns?: number, score?: number} | null} outcome
 * @property {string} remark
 * @property {boolean} new
 *
 * @typedef {{code: string, game: string, title: string, mine: boolean, standings: Row[]}} Summary
 * @typedef {{whole: number, steps: [number, number][]}} Pace
 * @typedef {Summary & {pace: Pace, run: any}} State
 */

const [SHORTEST_WAIT, LONGEST_WAIT] = [400, 10_000];

/** @param {Summary} challenge */
export const senderOf = ({ standings }) => /** @type {Row} */ (standings.find((row) => row.sender));

/** @param {Summary} challenge */
export const ownRow = ({ standings }) => standings.find((row) => row.you);

/** @param {Row} row */
export const isJudged = ({ status }) => status !== "playing" && status !== "pending";

/** A challenge as the server last gave it. It is read again from time to time while it is seen. */
export class Challenge {
  /** @type {State | null} */
  state = null;
  /** @type {Signal<State>} */
  changed = new Signal();
  /** Sent with the reason why it could not be read, or "" once it could. @type {Signal<string>} */
  troubled = new Signal();
  /** Sent with the server's words when it is no more. @type {Signal<string>} */
  closed = new Signal();
  #timer = 0;
  /** Counts the readings, so that a late answer does not undo a newer one. */
  #readings = 0;

  /** @param {string} code */
  constructor(code) {
    this.path = `challenges/${code}/`;
    // A tab that nobody looks at must not mark the sender's news as seen.
    document.addEventListener("visibilitychange", () => document.hidden || this.read());
    addEventListener("online", () => this.read());
  }

  /** @param {number} wait before the next reading, if the reader's own verdict is still to come */
  async read(wait = SHORTEST_WAIT) {
    const reading = this.rest();
    const { ok, status, body } = await request("GET", this.path);
    if (reading !== this.#readings) return;
    if (status === 404) return this.closed.send(body.error);
    const own = ok && ownRow(body);
    const pause = !ok || (own && !isJudged(own)) ? wait : LONGEST_WAIT;
    const next = () => document.hidden || this.read(Math.min(1.5 * wait, LONGEST_WAIT));
    this.#timer = setTimeout(next, pause);
    this.troubled.send(ok ? "" : body.error);
    if (!ok) return;
    this.state = body;
    this.changed.send(body);
  }

  /** Stops reading until `read` is called. */
  rest() {
    clearTimeout(this.#timer);
    return ++this.#readings;
  }
}
