import { HintedBoards } from "./hinted.js";
import { Outbox } from "./outbox.js";
import { Preferences } from "./preferences.js";
import { Records } from "./records.js";
import { Runs } from "./runs.js";
import { Saves } from "./saves.js";
import { isNewer } from "./shelf.js";

/** All that one page keeps for a player. It knows no browser: device.js wires it to one. */
export class Store {
  /**
   * @param {import("./storage.js").PlayerStorage} storage
   * @param {import("./api.js").Request} request
   */
  constructor(storage, request) {
    this.storage = storage;
    this.request = request;
    this.outbox = new Outbox(storage, request);
    this.preferences = new Preferences(storage);
    this.hinted = new HintedBoards(storage, this.preferences);
    this.records = new Records(storage, this.hinted);
    this.saves = new Saves(storage);
    this.runs = new Runs(this.saves, this.outbox);
  }
}

/**
 * Moves what the guest did on this device into an account. Each value is taken out before it is
 * put in, so it joins once, and joins even when the storage is full.
 * @param {import("./storage.js").PlayerStorage} guestStorage
 * @param {Store} account
 */
export function joinGuest(guestStorage, account) {
  const guest = new Store(guestStorage, account.request);
  const { letters } = guest.outbox;
  const { bests, history } = guest.records;
  // The list of hinted boards comes along whole, so its marks need not replace the account's.
  const { hinted: _, ...preferences } = guest.preferences.all;
  for (const name of ["outbox", "bests", "history", "cloud:history", "preferences"])
    guestStorage.remove(name);
  for (const letter of letters) account.outbox.post(letter);
  for (const [table, best] of Object.entries(bests)) account.records.offer(table, best);
  // The server counts revisions for each player, so the account sends these games afresh.
  if (history.length) account.records.note(...history.map(({ revision: _, ...played }) => played));
  for (const [name, value] of Object.entries(preferences)) account.preferences.set(name, value);

  for (const name of guestStorage.names()) {
    const [kind, slot] = name.split(":");
    const value = guestStorage.read(name);
    const [save, shelved] = slot ? [guest.saves.read(slot), guest.saves.shelf.list(slot)] : [];
    if (kind === "save" && guest.saves.newer.has(slot)) continue;
    guestStorage.remove(name);
    // Only the release that wrote them can move these.
    const newer = kind === "shelf" && Array.isArray(value) ? value.filter(isNewer) : [];
    if (newer.length) guestStorage.write(name, newer);
    if (kind === "save") {
      if (save) account.saves.merge(slot, save);
    } else if (kind === "shelf") {
      for (const other of shelved?.reverse() ?? []) account.saves.shelf.add(slot, other);
    } else {
      // Pages keep things of their own, such as the puzzles on which a hint was used.
      const isList = Array.isArray(value);
      account.storage.write(name, isList ? [...account.storage.readList(name), ...value] : value);
    }
  }
}
