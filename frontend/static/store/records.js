import { Signal } from "../lib/signal.js";
import { definitionOf } from "../rules/definitions.js";
import { orderOf, PRACTICE, readTable } from "../rules/tables.js";
import { keepReplay } from "./replays.js";

/**
 * @import { Outcome } from "../rules/game.js"
 * @import { Save } from "./saves.js"
 *
 * @typedef {object} Played a game in the history
 * @property {string} id
 * @property {string} table
 * @property {string | null} run the run that it began as, even if it has parted from that
 * @property {number} at when it was played
 * @property {Outcome | null} outcome null for a game that was never finished
 * @property {number} [revision] the server's, once that has it
 * @property {string} [of] the game of which this is a second ending
 * @property {number} [former] the best that it bettered
 * @property {boolean} [hinted_elsewhere] whether it had passed for unhinted
 */

/** Of runs, and as many of other games. */
const HISTORY_LENGTH = 1500;

export { PRACTICE };

/**
 * What a game achieved on its table: points, turns or milliseconds. Null if it does not count.
 * @type {(table: string, outcome: Outcome | null) => number | null}
 */
export function resultOf(table, outcome) {
  if (outcome?.score !== undefined) return outcome.score;
  if (outcome?.status !== "solved" || outcome.hinted) return null;
  return orderOf(table) === "turns" ? (outcome.turns ?? null) : outcome.time;
}

/** @type {(table: string) => boolean} */
export const isByScore = (table) => orderOf(table) === "score";

/** @type {(table: string, result: number, other: number) => boolean} */
export const beats = (table, result, other) => (isByScore(table) ? result > other : result < other);

/** @type {(table: string, best: unknown) => best is number} */
function isBest(table, best) {
  if (typeof best !== "number" || !Number.isSafeInteger(best) || best < 1) return false;
  const game = definitionOf(readTable(table)?.game);
  return Boolean(game && best <= (game.highestBest ?? best));
}

/** A player's personal bests and latest games. */
export class Records {
  /** Sent with a table whose best was bettered. @type {Signal<string>} */
  improved = new Signal();
  /** Sent when the history changes. */
  changed = new Signal();

  /**
   * @param {import("./storage.js").PlayerStorage} storage
   * @param {import("./hinted.js").HintedBoards} hinted
   */
  constructor(storage, hinted) {
    this.storage = storage;
    this.hinted = hinted;
  }

  /** @returns {Record<string, number>} */
  get bests() {
    const stored = Object.entries(this.storage.readObject("bests"));
    return Object.fromEntries(stored.filter(([table, best]) => isBest(table, best)));
  }

  /** @returns {Played[]} oldest first */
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
    // A newer release may have stored bests on tables that this one does not know.
    this.storage.write("bests", { ...this.storage.readObject("bests"), [table]: result });
    this.improved.send(table);
    return true;
  }

  /**
   * Puts a game in the history as far as it has got, and says whether it is a new best.
   * @param {Save} save
   */
  record(save, at = Date.now()) {
    const { replay, outcome: reached = null } = save;
    const held = this.history.find(({ id }) => id === save.id);
    const id = this.idOf(save.id, reached);
    if (held?.outcome && id === save.id) return false;
    const table = save.table ?? held?.table ?? PRACTICE;
    const isHinted = reached?.hinted === false && this.hinted.has(replay.board);
    const outcome = isHinted ? { ...reached, hinted: true } : reached;
    const former = this.bests[table];
    const isBest = this.offer(table, resultOf(table, outcome));
    const run = id === save.id ? (save.run ?? held?.run ?? null) : null;
    const more = { ...(id !== save.id && { of: save.id }), ...(isBest && { former }) };
    this.note({ id, table, run, at, outcome, ...more });
    const unsent = new Set(this.unsent.map((played) => played.id));
    keepReplay(this.storage, { id, run, table: save.table, replay }, unsent);
    return isBest;
  }

  /**
   * A game's name in the history. One that parted and was finished both ways is two games there.
   * @type {(id: string, outcome: Outcome | null) => string}
   */
  idOf(id, outcome) {
    const first = this.history.find((played) => played.id === id)?.outcome;
    const isSecond = first && outcome && first.time !== outcome.time;
    return isSecond ? `${id.slice(0, 44)}-${outcome.time}` : id;
  }

  /**
   * Adds games to the history, in place of any with their ids.
   * @param {Played[]} games
   */
  note(...games) {
    const ids = new Set(games.map(({ id }) => id));
    this.setHistory([...this.history.filter(({ id }) => !ids.has(id)), ...games]);
  }

  /** @param {Played[]} games */
  setHistory(games) {
    const sorted = games.toSorted(
      (one, other) => one.at - other.at || (one.id < other.id ? -1 : 1),
    );
    const kinds = [sorted.filter(({ run }) => run), sorted.filter(({ run }) => !run)];
    const kept = new Set(kinds.flatMap((kind) => kind.slice(-HISTORY_LENGTH)));
    this.storage.write(
      "history",
      sorted.filter((played) => kept.has(played)),
    );
    this.changed.send();
  }

  /** The games that the server has yet to hear of. */
  get unsent() {
    return this.history.filter(({ revision }) => revision === undefined);
  }

  /** Of those, the runs that have ended. */
  get unsentRuns() {
    return this.unsent.filter(({ run, outcome }) => run && outcome);
  }
}
