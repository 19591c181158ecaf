import { hashOf } from "../lib/hash.js";

/** @typedef {{board: string, at?: number, sent?: boolean}} Hinted */

const KEPT = 2000;
/** A longer board goes by so many of its first characters, which no other deal will share. */
const LONGEST_BOARD = 200;

/** The boards on which a player has had a hint. No path or device that leads back to one counts. */
export class HintedBoards {
  /**
   * @param {import("./storage.js").PlayerStorage} storage
   * @param {import("./preferences.js").Preferences} preferences
   */
  constructor(storage, preferences) {
    this.storage = storage;
    this.preferences = preferences;
  }

  /** @returns {Hinted[]} oldest first */
  get all() {
    return this.storage.readList("hinted").filter(({ board }) => isKept(board));
  }

  /** @param {Hinted[]} boards */
  setAll(boards) {
    this.storage.write("hinted", boards.slice(-KEPT));
  }

  /** @param {string} [board] */
  has(board = "") {
    // The first release passed short marks to other devices, in a preference.
    const marks = this.preferences.get("hinted", "").split(" ");
    const isListed = this.all.some((each) => each.board === board.slice(0, LONGEST_BOARD));
    return isListed || marks.includes(hashOf(board).toString(36));
  }

  /** @param {string} [board] */
  add(board = "", at = Date.now()) {
    if (!board || typeof board !== "string" || this.has(board)) return;
    this.setAll([...this.all, { board: board.slice(0, LONGEST_BOARD), at }]);
  }
}

/** @type {(board: unknown) => boolean} */
const isKept = (board) => typeof board === "string" && !!board && board.length <= LONGEST_BOARD;
