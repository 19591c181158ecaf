import { Signal } from "../../../lib/signal.js";
import { request } from "../../../store/api.js";

/**
 * @typedef {object} Member
 * @property {number} id
 * @property {string} name
 * @property {boolean} registered
 * @property {boolean} owner
 * @property {boolean} you
 * @property {boolean} removed
 *
 * @typedef {object} GroupState
 * @property {string} code
 * @property {string} name
 * @property {boolean} mine
 * @property {string | null} room
 * @property {Member[]} members
 */

/** Often enough for a class to see its room open. */
const READ_EVERY = 10_000;

/** A group as the server last told of it. */
export class Group {
  changed = new Signal();
  /** Null unless the reader is a member. @type {GroupState | null} */
  state = null;
  /** Why they are not. @type {{error: string, code?: string, name?: string} | null} */
  refusal = null;
  /** Counts the requests, so that a slow read cannot undo a later change. */
  #asked = 0;

  /** @param {string} code */
  constructor(code) {
    this.code = code;
  }

  /** Reads it now, and again while the page is in view. */
  follow() {
    const readIfSeen = () => document.hidden || this.read();
    setInterval(readIfSeen, READ_EVERY);
    document.addEventListener("visibilitychange", readIfSeen);
    return this.read();
  }

  async read() {
    const turn = ++this.#asked;
    const { ok, status, body } = await request("GET", `groups/${this.code}/`);
    // A lost signal puts nobody out.
    const isKnown = ok || [403, 404].includes(status) || !(this.state ?? this.refusal);
    if (turn === this.#asked && isKnown) this.#take(ok ? body : null, ok ? null : body);
  }

  /** @type {import("../../../store/api.js").Request} */
  async ask(method, path, body) {
    const answer = await request(method, `groups/${this.code}/${path}`, body);
    if (answer.body.members) {
      this.#asked++;
      this.#take(answer.body, null);
    }
    return answer;
  }

  /** @type {(state: Group["state"], refusal: Group["refusal"]) => void} */
  #take(state, refusal) {
    if (JSON.stringify([state, refusal]) === JSON.stringify([this.state, this.refusal])) return;
    Object.assign(this, { state, refusal, code: state?.code ?? this.code });
    this.changed.send();
  }
}
