import { isNewerGame } from "../rules/definitions.js";
import { continues } from "./logs.js";

/**
 * @import { Save } from "./saves.js"
 * @import { PlayerStorage } from "./storage.js"
 * @typedef {Save & {undecided?: boolean, revision?: number}} Shelved
 */

export const SAVE_VERSION = 1;

/** How many games a slot keeps of those that the player chose against. */
const SHELF_LENGTH = 5;

/** @type {(save: any) => boolean} */
export const isNewer = (save) => save?.version > SAVE_VERSION || isNewerGame(save?.replay ?? {});

/** @type {(save: any) => boolean} */
export const isReadable = (save) =>
  save?.version === SAVE_VERSION &&
  !isNewer(save) &&
  Array.isArray(save.replay?.moves) &&
  Number.isInteger(save.clock);

/** Games that parted from the one in a slot: waiting for the player's choice, or restorable. */
export class Shelf {
  /** @param {PlayerStorage} storage */
  constructor(storage) {
    this.storage = storage;
  }

  /** @type {(slot: string) => Shelved[]} newest first */
  list = (slot) => this.storage.readList(`shelf:${slot}`).filter(isReadable);

  /** @type {(slot: string) => boolean} */
  isUndecided = (slot) => this.list(slot).some(({ undecided }) => undecided);

  /**
   * Adds a game, unless its moves are here already, and says whether it awaits a choice.
   * @param {string} slot
   * @param {Shelved} save
   */
  add(slot, save) {
    const all = this.list(slot);
    const holder = all.find((other) => continues(other, save));
    if (holder) holder.revision = save.revision ?? holder.revision;
    const others = all.filter((other) => !continues(save, other));
    this.set(slot, holder ? all : [{ ...save, version: SAVE_VERSION }, ...others]);
    return Boolean((holder ?? save).undecided);
  }

  /**
   * @param {string} slot
   * @param {Shelved[]} saves
   */
  set(slot, saves) {
    const kept = saves.filter(({ undecided }, index) => undecided || index < SHELF_LENGTH);
    const newer = this.storage.readList(`shelf:${slot}`).filter(isNewer);
    this.storage.write(`shelf:${slot}`, [...kept, ...newer]);
  }
}
