import { Signal } from "../lib/signal.js";

/** @import { Answer } from "./api.js" */

const [FIRST_WAIT, LONGEST_WAIT] = [500, 60_000];
/** An answer that takes longer is the sign of a socket that has died in silence. */
const PATIENCE = 5000;
/** A socket that has lasted this long starts the waits afresh. */
const STEADY = 10_000;

/** One WebSocket that answers questions, and is opened again whenever it is lost. */
export class Line {
  /** What the server sends unasked. @type {Signal<any>} */
  heard = new Signal();
  lost = new Signal();
  isOpen = false;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (answer: Answer | null) => void>} */
  #waiting = new Map();
  #asked = 0;
  #wait = FIRST_WAIT;
  /** Whatever is due next: giving up, trusting or trying again. @type {any} */
  #timer;

  /** @param {() => WebSocket} connect may throw */
  constructor(connect) {
    this.connect = connect;
  }

  open() {
    if (this.#socket) return;
    this.#after(2 * PATIENCE, () => this.drop());
    try {
      this.#socket = this.connect();
      this.#socket.onmessage = ({ data }) => this.#read(JSON.parse(data));
      this.#socket.onclose = () => this.drop();
    } catch {
      this.drop();
    }
  }

  /** Gives up on the present socket. Another is tried after a wait, unlike other pages' waits. */
  drop() {
    const { isOpen } = this;
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.isOpen = false;
    this.#after(this.#wait * (0.5 + Math.random()), () => this.open());
    this.#wait = Math.min(LONGEST_WAIT, 2 * this.#wait);
    for (const settle of this.#waiting.values()) settle(null);
    if (isOpen) this.lost.send();
  }

  /**
   * Null if no answer came. The message may have been taken all the same.
   * @type {(type: string, fields?: object) => Promise<Answer | null>}
   */
  ask(type, fields) {
    return new Promise((resolve) => {
      if (!this.isOpen) return resolve(null);
      const id = ++this.#asked;
      const timer = setTimeout(() => this.drop(), PATIENCE);
      this.#waiting.set(id, (answer) => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        resolve(answer);
      });
      this.#socket?.send(JSON.stringify({ id, type, ...fields }));
    });
  }

  /** @param {any[]} items */
  #read(items) {
    if (!this.isOpen)
      this.#after(STEADY, () => {
        this.#wait = FIRST_WAIT;
      });
    this.isOpen = true;
    for (const item of items) {
      const { id, status, body } = item;
      if (id) this.#waiting.get(id)?.({ ok: status < 300, status, body });
      else this.heard.send(item);
    }
  }

  /** @type {(wait: number, action: () => void) => void} */
  #after(wait, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, wait);
  }
}
