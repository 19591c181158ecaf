import { Signal } from "../lib/signal.js";
import { allSlots } from "../rules/definitions.js";
import { CloudHistory } from "./cloud-history.js";
import { CloudSlot } from "./cloud-slot.js";
import { cloudValues } from "./cloud-values.js";
import { Journey } from "./journey.js";
import { worthRetrying } from "./outbox.js";

/**
 * Keeps an account's saves, history, bests and preferences the same here and on the server. What is
 * unsent is whatever differs from the server's stored last word, so no failure can lose it.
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
    this.history = new CloudHistory(store);
    this.journey = new Journey(store.storage, store.request);
    this.values = cloudValues(store);
    const synced = allSlots().filter((slot) => slot.synced);
    this.slots = new Map(synced.map(({ name }) => [name, new CloudSlot(name, store.saves)]));
  }

  /** @param {string} slot */
  isSynced(slot) {
    const isCurrent = !this.#wantsPull && this.values.every(({ unsent }) => unsent.length === 0);
    const isSent = this.history.isSynced && this.journey.isSynced;
    return isCurrent && isSent && Boolean(this.slots.get(slot)?.isSynced);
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
      const values = this.values.map((each) => each.send());
      const sent = await Promise.all([
        ...slots,
        ...values,
        this.history.send(),
        this.journey.send(),
      ]);
      if (sent.includes(false)) return false;
    } while (this.#wantsPush);
    return true;
  }

  async #fetchAll() {
    const before = [...this.slots.values()].map((slot) => ({ slot, revision: slot.revision }));
    // The history is taken first, so that a board never arrives before the hint that it had.
    const asked = this.store.request("GET", "saves/");
    const hasHistory = await this.history.fetch();
    const { ok, body } = await asked;
    if (!ok || !hasHistory) return false;
    this.#wantsPull = false;
    for (const values of this.values) values.receive(body);
    // Where another tab has heard from the cloud meanwhile, this answer may be the older one.
    for (const { slot } of before.filter(({ slot, revision }) => slot.revision === revision)) {
      const stored = body.saves.find((/** @type {any} */ save) => save.slot === slot.name);
      if (stored) this.#takeSave(slot, stored);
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
    else if (slot.revision === sending.body.revision) this.#takeSave(slot, answer.body);
    return true;
  }

  /** @type {(slot: CloudSlot, stored: any) => void} */
  #takeSave(slot, stored) {
    slot.receive(stored);
    const { saves, runs } = this.store;
    const save = saves.read(slot.name);
    if (!save) return;
    // A page that was closed may have sent its last moves to the run and not to the slot.
    if (save.run && save.run === stored.run && stored.run_count > save.replay.moves.length)
      runs.fetch(slot.name, save.run);
  }
}
