/** A browser's storage and a page, without the browser. */

import { Cloud } from "../../../frontend/static/store/cloud.js";
import { PlayerStorage } from "../../../frontend/static/store/storage.js";
import { Store } from "../../../frontend/static/store/store.js";
import "../definitions.js";

/** Like localStorage, it lists its keys as its own properties. */
export class MemoryStorage {
  #full = false;

  fill() {
    this.#full = true;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, value) {
    if (this.#full) throw new Error("The quota has been exceeded.");
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

const offline = async () => ({ ok: false, status: 0, body: {} });

export function openPage(memory = new MemoryStorage(), { owner = "ada", request = offline } = {}) {
  const store = new Store(new PlayerStorage(owner, () => memory), request);
  return Object.assign(store, { cloud: new Cloud(store) });
}

/** A save of Pipes, written as the cells that were turned. */
export function game(cells, { board = "3x3:9d8a6cc41", ...facts } = {}) {
  const moves = cells.map((cell, index) => [100 * (index + 1), "cw", cell]);
  const replay = { version: 1, game: "pipes", board, moves };
  return { id: board, run: null, table: "classic-3", replay, clock: 1000, ...facts };
}

export const cellsOf = (save) => save.replay.moves.map((move) => move[2]);
