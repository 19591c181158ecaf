import { worthRetrying } from "./outbox.js";
import { beats } from "./records.js";

/** @import { Store } from "./store.js" */

/**
 * Named values that an account shares between devices: its bests, or its preferences.
 * @template T
 */
class CloudValues {
  /**
   * @param {Store} store
   * @param {string} kind the name of their route, and of their field in it
   * @param {() => Record<string, T>} read gives this device's
   * @param {(name: string, value: T) => void} write
   * @param {(name: string, value: T, other: T) => boolean} replaces
   */
  constructor(store, kind, read, write, replaces) {
    this.store = store;
    this.kind = kind;
    this.read = read;
    this.write = write;
    this.replaces = replaces;
  }

  /** Those that are news to the server, by its last word. */
  get unsent() {
    const held = this.#held;
    return Object.entries(this.read()).filter(
      ([name, value]) => !(name in held) || this.replaces(name, value, held[name]),
    );
  }

  /** Says whether the server was reached, or need not be. */
  async send() {
    const { kind, unsent } = this;
    if (unsent.length === 0) return true;
    const values = Object.fromEntries(unsent);
    const answer = await this.store.request("PUT", `${kind}/`, { [kind]: values });
    if (worthRetrying(answer)) return false;
    // Also what the server passed over or refused, which would otherwise be sent for ever.
    this.#noteHeld(values);
    if (answer.ok) this.receive(answer.body);
    return true;
  }

  /** @param {Record<string, Record<string, T>>} body an answer that has the server's values */
  receive({ [this.kind]: values }) {
    const [ours, unsent] = [this.read(), new Map(this.unsent)];
    this.#noteHeld(values);
    for (const [name, value] of Object.entries(values)) {
      const isKept = unsent.has(name) && this.replaces(name, ours[name], value);
      if (!isKept && ours[name] !== value) this.write(name, value);
    }
  }

  get #held() {
    return this.store.storage.readObject(`cloud:${this.kind}`);
  }

  /** @param {Record<string, T>} values */
  #noteHeld(values) {
    this.store.storage.write(`cloud:${this.kind}`, { ...this.#held, ...values });
  }
}

/** @param {Store} store */
export function cloudValues(store) {
  const { records, preferences } = store;
  const offer = records.offer.bind(records);
  const set = preferences.set.bind(preferences);
  /** @type {(name: string, value: unknown, other: unknown) => boolean} */
  const differs = (_name, value, other) => value !== other;
  return [
    new CloudValues(store, "bests", () => records.bests, offer, beats),
    new CloudValues(store, "preferences", () => preferences.all, set, differs),
  ];
}
