import { Signal } from "./signal.js";

/**
 * @import { Outcome } from "../rules/game.js"
 * @typedef {{id: string, table: string, run: string | null, at: number, outcome: Outcome | null}} Played
 */

const HISTORY_LENGTH = 500;

/**
 * What a game achieved on its table: points, turns or milliseconds. Null if it does not count.
 * @type {(table: string, outcome: Outcome | null) => number | null}
 */
export function resultOf(table, outcome) {
  if (outcome?.score !== undefined) return outcome.score;
  if (outcome?.status !== "solved" || outcome.hinted) return null;
  return table.startsWith("connect-") ? (outcome.turns ?? null) : outcome.time;
}

/** @type {(table: string) => boolean} */
export const isByScore = (table) => /^rush-|-score$/.test(table);

/** @type {(table: string, result: number, other: number) => boolean} */
export const beats = (table, result, other) => (isByScore(table) ? result > other : result < other);

/** @type {(table: string, best: unknown) => best is number} */
function isBest(table, best) {
  if (typeof best !== "number" || !Number.isSafeInteger(best) || best < 1) return false;
  if (!table.includes("-")) return false;
  return !table.startsWith("connect-") || (/^connect-[4-8]$/.test(table) && best <= 9999);
}

/** A player's personal bests and latest games. */
export class Records {
  /** Sent with a table whose best was bettered. @type {Signal<string>} */
  improved = new Signal();

  /** @param {import("./storage.js").PlayerStorage} storage */
  constructor(storage) {
    this.storage = storage;
  }

  /** @returns {Record<string, number>} */
  get bests() {
    const stored = Object.entries(this.storage.readObject("bests"));
    return Object.fromEntries(stored.filter(([table, best]) => isBest(table, best)));
  }

  /** @returns {Played[]} oldest first; a game that was never finished has no outcome */
  get history() {
    return this.storage.readList("history").filter(({ table }) => typeof table === "string");
  }

  /**
   * Keeps a result if it is the best so far, and says whether it was.
   * @param {string} table
   * @param {number | null} result
   */
  offer(table, result) {
    const { bests } = this;
    if (!isBest(table, result) || (table in bests && !beats(table, result, bests[table])))
      return false;
    this.storage.write("bests", { ...bests, [table]: result });
    this.improved.send(table);
    return true;
  }

  /**
   * Adds a game to the history, or brings it up to date.
   * @param {Played} played
   */
  note(played) {
    const others = this.history.filter(({ id }) => id !== played.id);
    this.storage.write("history", [...others, played].slice(-HISTORY_LENGTH));
  }
}
