import { Signal } from "../lib/signal.js";

/**
 * @import { Answer, Request } from "./api.js"
 * @import { PlayerStorage } from "./storage.js"
 * @typedef {{method: string, path: string, body?: any, slot?: string, run?: string}} Letter
 */

/** @type {(answer: Answer) => boolean} */
export const worthRetrying = ({ status, body }) =>
  [0, 408, 429].includes(status) || status >= 500 || ["csrf", "owner"].includes(body.code);

/** Writes that wait on the device, in order, until the server has answered them. */
export class Outbox {
  /** @type {Signal<{letter: Letter, answer: Answer}>} */
  answered = new Signal();
  /** Sent when an attempt to deliver ends, with whether all was delivered. @type {Signal<boolean>} */
  flushed = new Signal();
  /**
   * The socket puts itself here, once it has been loaded.
   * @type {(letter: Letter, request: () => Promise<Answer>) => Promise<Answer>}
   */
  carry = (_, request) => request();
  /** @type {Promise<void> | null} */
  #flushing = null;
  /** The letters on their way, by their text. @type {Map<string, Promise<boolean>>} */
  #underWay = new Map();

  /**
   * @param {PlayerStorage} storage
   * @param {Request} request
   */
  constructor(storage, request) {
    this.storage = storage;
    this.request = request;
  }

  /** @returns {Letter[]} */
  get letters() {
    return this.storage.readList("outbox").filter(({ path }) => typeof path === "string");
  }

  /**
   * A letter takes the place of a waiting one to the same path, so it must say all that one said.
   * @param {Letter} letter
   */
  post(letter) {
    const { letters } = this;
    const place = letters.findIndex(({ path }) => path === letter.path);
    letters[place < 0 ? letters.length : place] = letter;
    this.storage.write("outbox", letters);
  }

  flush() {
    // The server times a run's end, so that waits for nothing. It holds every move not yet answered.
    for (const letter of this.letters) if (letter.body?.outcome) this.#deliver(letter);
    this.#flushing ??= this.#deliverAll().then((delivered) => {
      this.#flushing = null;
      this.flushed.send(delivered);
    });
    return this.#flushing;
  }

  async #deliverAll() {
    await null; // lets the caller finish posting
    for (let letter = this.letters[0]; letter; letter = this.letters[0])
      if (!(await this.#deliver(letter))) return false;
    return true;
  }

  /** @type {(letter: Letter) => Promise<boolean>} */
  #deliver(letter) {
    const sent = JSON.stringify(letter);
    const request = () => this.request(letter.method, letter.path, letter.body);
    const delivery =
      this.#underWay.get(sent) ??
      this.carry(letter, request).then((answer) => {
        this.#underWay.delete(sent);
        if (worthRetrying(answer)) return false;
        // A newer letter to the same path, posted meanwhile, stays.
        this.storage.write(
          "outbox",
          this.letters.filter((other) => JSON.stringify(other) !== sent),
        );
        this.answered.send({ letter, answer });
        return true;
      });
    this.#underWay.set(sent, delivery);
    return delivery;
  }
}
