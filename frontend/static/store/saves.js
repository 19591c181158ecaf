import { Signal } from "./signal.js";

/**
 * @typedef {object} Save
 * @property {import("../rules/game.js").Replay} replay
 * @property {number} clock the game time reached
 * @property {string} id names the game in the history; a run's is the run's
 * @property {string | null} run the run that it is, if the server dealt it
 * @property {string | null} table where its result counts as a personal best; null for practice
 * @property {string} [note] why it is not ranked
 * @property {boolean} [paused] whether its clock was ever held
 * @property {boolean} [closed] whether the player is done with its result
 * @property {number} [savedAt] by the device's wall clock, for games that run on while closed
 */

export const SAVE_VERSION = 1;

/** The latest game in each slot, on this device. */
export class Saves {
  /** Sent with a slot that this page wrote. @type {Signal<string>} */
  written = new Signal();
  /** Sent with a slot that was changed from elsewhere. @type {Signal<string>} */
  replaced = new Signal();

  /** @param {import("./storage.js").PlayerStorage} storage */
  constructor(storage) {
    this.storage = storage;
  }

  /**
   * @param {string} slot
   * @returns {Save | null}
   */
  read(slot) {
    const save = this.storage.read(`save:${slot}`);
    const readable = save?.version === SAVE_VERSION && Array.isArray(save.replay?.moves);
    return readable && Number.isInteger(save.clock) ? save : null;
  }

  /**
   * @param {string} slot
   * @param {Save} save
   */
  write(slot, save) {
    this.storage.write(`save:${slot}`, { ...save, version: SAVE_VERSION });
    this.written.send(slot);
  }
}
