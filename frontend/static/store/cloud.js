import { CloudSlot } from "./cloud-slot.js";
import { worthRetrying } from "./outbox.js";
import { beats } from "./records.js";
import { Signal } from "./signal.js";

const SLOTS = ["classic", "wrap", "flow", "connect", "daily"];

/**
 * Keeps an account's saves, bests and preferences the same here and on the server. What is unsent
 * is whatever differs from the server's last word, which is stored, so no failure can lose it.
 */
export class Cloud {
  /** Sent when an exchange ends. */
  exchanged = new Signal();
  /** Whether the last exchange went through. */
  reached = true;
  #wantsPull = true;
  #wantsPush = false;
  /** @type {Promise<void> | null} */
  #exchange = null;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.store = store;
    this.slots = new Map(SLOTS.map((name) => [name, new CloudSlot(name, store.saves)]));
  }

  /** @param {string} slot */
  isSynced(slot) {
    const unsent = { ...this.#unsentBests(), ...this.#unsentPreferences() };
    const isCurrent = !this.#wantsPull && Object.keys(unsent).length === 0;
    return isCurrent && Boolean(this.slots.get(slot)?.isSynced);
  }

  /** Fetches what other devices have saved, then sends. */
  pull() {
    this.#wantsPull = true;
    return this.push();
  }

  /** Sends what has changed. With no change, it makes no request. */
  push() {
    this.#wantsPush = true;
    this.#exchange ??= this.#exchangeAll().then((reached) => {
      this.#exchange = null;
      this.reached = reached;
      this.exchanged.send();
    });
    return this.#exchange;
  }

  async #exchangeAll() {
    await null; // lets the caller finish saving
    do {
      if (this.#wantsPull && !(await this.#fetchAll())) return false;
      this.#wantsPush = false;
      // At once, since a page that is closing gets no second turn.
      const slots = [...this.slots.values()].map((slot) => this.#sendSlot(slot));
      const sent = await Promise.all([...slots, this.#sendBests(), this.#sendPreferences()]);
      if (sent.includes(false)) return false;
    } while (this.#wantsPush);
    return true;
  }

  async #fetchAll() {
    const before = [...this.slots.values()].map((slot) => ({ slot, revision: slot.revision }));
    const { ok, body } = await this.store.request("GET", "saves/");
    if (!ok) return false;
    this.#wantsPull = false;
    this.#takePreferences(body.preferences);
    this.#takeBests(body.bests);
    // Where another tab has heard from the cloud meanwhile, this answer may be the older one.
    for (const { slot } of before.filter(({ slot, revision }) => slot.revision === revision)) {
      const stored = body.saves.find((/** @type {any} */ save) => save.slot === slot.name);
      if (stored) slot.receive(stored);
      else slot.receiveNothing();
    }
    return true;
  }

  /** @param {CloudSlot} slot */
  async #sendSlot(slot) {
    const sending = slot.prepare();
    if (!sending) return true;
    const answer = await this.store.request("PUT", `saves/${slot.name}/`, sending.body);
    if (worthRetrying(answer)) return false;
    if (!answer.ok && answer.status !== 409) slot.refused = sending.mark;
    else if (slot.revision === sending.body.revision) slot.receive(answer.body);
    return true;
  }

  #unsentBests() {
    return this.#unsent("bests", this.store.records.bests, beats);
  }

  #unsentPreferences() {
    return this.#unsent(
      "preferences",
      this.store.preferences.all,
      (_, ours, held) => ours !== held,
    );
  }

  #sendBests() {
    return this.#sendValues("bests", this.#unsentBests(), (bests) => this.#takeBests(bests));
  }

  #sendPreferences() {
    const take = (/** @type {any} */ values) => this.#takePreferences(values);
    return this.#sendValues("preferences", this.#unsentPreferences(), take);
  }

  /** @param {Record<string, number>} bests */
  #takeBests(bests) {
    this.#noteHeld("bests", bests);
    for (const [table, best] of Object.entries(bests)) this.store.records.offer(table, best);
  }

  /** @param {Record<string, string | boolean>} values */
  #takePreferences(values) {
    const { preferences } = this.store;
    const [unsent, ours] = [this.#unsentPreferences(), preferences.all];
    this.#noteHeld("preferences", values);
    for (const [name, value] of Object.entries(values)) {
      if (!(name in unsent) && ours[name] !== value) preferences.set(name, value);
    }
  }

  /** @type {<T>(kind: string, ours: Record<string, T>, isNews: (name: string, ours: T, held: T) => boolean) => object} */
  #unsent(kind, ours, isNews) {
    const held = this.store.storage.readObject(`cloud:${kind}`);
    const news = Object.entries(ours).filter(
      ([name, value]) => !(name in held) || isNews(name, value, held[name]),
    );
    return Object.fromEntries(news);
  }

  /** @type {(kind: string, values: object, take: (all: any) => void) => Promise<boolean>} */
  async #sendValues(kind, values, take) {
    if (Object.keys(values).length === 0) return true;
    const answer = await this.store.request("PUT", `${kind}/`, { [kind]: values });
    if (worthRetrying(answer)) return false;
    // Also what the server passed over or refused, which would otherwise be sent for ever.
    this.#noteHeld(kind, values);
    if (answer.ok) take(answer.body[kind]);
    return true;
  }

  /** @type {(kind: string, values: object) => void} */
  #noteHeld(kind, values) {
    const { storage } = this.store;
    storage.write(`cloud:${kind}`, { ...storage.readObject(`cloud:${kind}`), ...values });
  }
}
