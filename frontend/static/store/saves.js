import { Signal } from "../lib/signal.js";
import { continues, isFurther, logMark, whichToKeep } from "./logs.js";
import { isNewer, isReadable, SAVE_VERSION, Shelf } from "./shelf.js";

/**
 * @import { Outcome, Replay } from "../rules/game.js"
 * @import { Shelved } from "./shelf.js"
 *
 * @typedef {{code: string, [figure: string]: unknown}} Note a code, with its figures
 *
 * @typedef {object} Save
 * @property {number} [version] of this format, set as it is stored
 * @property {Replay} replay
 * @property {number} clock the game time reached
 * @property {string} id names the game in the history; a run's is the run's
 * @property {string | null} run the run that it is, if the server dealt it
 * @property {string | null} table where its result counts as a personal best; null for practice
 * @property {Note | string} [note] why it is not ranked
 * @property {string} [grade] of a custom board, so that another like it can be dealt
 * @property {string} [shape] of a custom board
 * @property {boolean} [walls] whether a custom board was dealt with inner walls
 * @property {boolean} [paused] whether its clock was ever held
 * @property {boolean} [over]
 * @property {Outcome} [outcome]
 * @property {boolean} [closed] whether the player is done with its result
 * @property {string[]} [left] the marks of the logs that the player chose this one over
 * @property {string} [device] where it was saved, if not here
 * @property {number} [savedAt] by a wall clock: to show, and for games that run on while closed
 *
 * @typedef {object} CloudState stored with the save, so that the two never get out of step
 * @property {number} [revision] the last that this device has dealt with
 * @property {string} [holds] the mark of the save at that revision
 * @property {string[]} [sent] the marks of saves sent since, any of which may have arrived
 */

/** The latest game in each slot, on this device. Tabs share it, and none overwrites another. */
export class Saves {
  /** Sent with a slot whose game the player made or chose here. @type {Signal<string>} */
  written = new Signal();
  /** Sent with a slot whose game the page must read again. @type {Signal<string>} */
  replaced = new Signal();
  /** Slots in which a newer release has saved. That save is left alone. @type {Set<string>} */
  newer = new Set();
  /** What this page last knew of each slot. @type {Map<string, Save | null>} */
  #seen = new Map();

  /** @param {import("./storage.js").PlayerStorage} storage */
  constructor(storage) {
    this.storage = storage;
    this.shelf = new Shelf(storage);
  }

  /** @type {(slot: string) => Save | null} */
  read(slot) {
    const { save } = this.#load(slot);
    if (!this.#seen.has(slot)) this.#seen.set(slot, save);
    return save;
  }

  /** @type {(slot: string) => CloudState} */
  cloudState = (slot) => this.#load(slot).cloud;

  /** @type {(slot: string, changes: CloudState) => void} */
  noteCloudState(slot, changes) {
    const { save, cloud } = this.#load(slot);
    if (save) this.#store(slot, save, { ...cloud, ...changes });
  }

  /**
   * Saves this page's game. It replaces only a game that the page has seen.
   * @type {(slot: string, save: Save) => void}
   */
  write(slot, save) {
    if (this.#isSeen(slot, this.read(slot))) this.#put(slot, save);
    else if (!this.merge(slot, save)) return;
    this.written.send(slot);
  }

  /**
   * Brings a game to a slot that may hold another, and says whether the slot has it now.
   * @type {(slot: string, save: Save) => boolean}
   */
  merge(slot, save) {
    const stored = this.read(slot);
    const kept = stored ? whichToKeep(save, stored) : save;
    if (stored && !kept) this.shelf.add(slot, { ...stored, undecided: true });
    this.#put(slot, kept ?? save);
    if (kept !== save) this.replaced.send(slot);
    return !kept || kept === save;
  }

  /**
   * Weighs a game from the server against the one here, and says whether that settled it.
   * @type {(slot: string, theirs: Save, cloud?: CloudState) => boolean}
   */
  offer(slot, theirs, cloud = {}) {
    const ours = this.read(slot);
    const kept = ours ? whichToKeep(ours, theirs) : theirs;
    if (kept === theirs) this.replace(slot, theirs, cloud);
    if (kept) return true;
    const wasUndecided = this.shelf.isUndecided(slot);
    const waits = this.shelf.add(slot, { ...theirs, undecided: true, revision: cloud.revision });
    // The page covers its board, so that no clock runs during the choice.
    if (waits && !wasUndecided) this.replaced.send(slot);
    return !waits;
  }

  /** @type {(slot: string, save: Save, cloud?: CloudState) => void} */
  replace(slot, save, cloud) {
    this.#put(slot, save, cloud);
    this.replaced.send(slot);
  }

  /**
   * Changes what is known about a slot's game, without interrupting it.
   * @type {(slot: string, facts: Partial<Save>) => void}
   */
  amend(slot, facts) {
    this.notice(slot);
    const save = this.read(slot);
    if (save) this.#put(slot, { ...save, ...facts });
  }

  /**
   * Keeps a slot's game restorable if it is under way, as a new one is about to take its place.
   * @param {string} slot
   */
  setAside(slot) {
    const save = this.read(slot);
    if (save?.replay.moves.length && !save.over) this.shelf.add(slot, save);
  }

  /**
   * Takes the player's choice. Every other game that they were shown stays restorable.
   * @param {string} slot
   * @param {Save} chosen
   */
  choose(slot, chosen) {
    const [ours, shelved] = [this.read(slot), this.shelf.list(slot)];
    /** @type {Shelved[]} */
    const all = ours ? [ours, ...shelved] : shelved;
    const bare = all.map(({ undecided: _, revision: __, ...save }) => save);
    const save = bare.find((other) => continues(other, chosen));
    if (!save) return;
    const revision = shelved.find((other) => other.undecided && other.revision)?.revision;
    this.shelf.set(
      slot,
      bare.filter((other) => !continues(save, other)),
    );
    const rivals = all.filter((other) => other === ours || other.undecided);
    const left = rivals.filter((other) => !continues(save, other)).map(logMark);
    // The cloud is told even if it has this log, so that no other device asks again.
    this.replace(slot, { ...save, left }, { ...(revision && { revision }), holds: "" });
    this.written.send(slot);
  }

  /**
   * Looks for what other tabs have saved.
   * @param {string} [only] one slot, or else all that the page has read
   */
  notice(only) {
    for (const [slot, seen] of [...this.#seen].filter(([slot]) => slot === (only ?? slot))) {
      const stored = this.read(slot);
      if (!stored || this.#isSeen(slot, stored)) continue;
      // Tabs share storage with a short delay, so another may have put back an earlier copy.
      const isEarlier =
        seen?.id === stored.id && continues(seen, stored) && isFurther(seen, stored);
      if (isEarlier) this.#put(slot, seen);
      else {
        this.#seen.set(slot, stored);
        this.replaced.send(slot);
      }
    }
  }

  /**
   * Forgets a damaged save. Its revision goes too, so the cloud's copy is not overwritten.
   * @param {string} slot
   */
  discard(slot) {
    this.storage.remove(`save:${slot}`);
  }

  /** @type {(slot: string, stored: Save | null) => boolean} */
  #isSeen = (slot, stored) => JSON.stringify(stored) === JSON.stringify(this.#seen.get(slot));

  /** @type {(slot: string) => {save: Save | null, cloud: CloudState}} */
  #load(slot) {
    const { cloud, ...save } = this.storage.readObject(`save:${slot}`);
    if (isNewer(save)) this.newer.add(slot);
    if (!isReadable(save)) return { save: null, cloud: {} };
    return { save: /** @type {Save} */ (save), cloud: { ...cloud } };
  }

  /** @type {(slot: string, save: Save, changes?: CloudState) => void} */
  #put(slot, save, changes) {
    const versioned = { ...save, version: SAVE_VERSION };
    // A copy, since a match goes on adding to its own moves.
    this.#seen.set(slot, {
      ...versioned,
      replay: { ...save.replay, moves: [...save.replay.moves] },
    });
    this.#store(slot, versioned, { ...this.cloudState(slot), ...changes });
  }

  /** @type {(slot: string, save: Save, cloud: CloudState) => void} */
  #store(slot, save, cloud) {
    this.storage.write(`save:${slot}`, { ...save, cloud }, !this.newer.has(slot));
  }
}
