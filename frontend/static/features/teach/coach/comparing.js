import { readTable } from "../../../rules/tables.js";
import { resultOf } from "../../../store/records.js";

/** @import { Played } from "../../../store/records.js" */

const RECENT = 12;

/**
 * Each day's puzzle has a table of its own, but they are compared with each other.
 * @param {string} table
 */
function gameOf(table) {
  const key = readTable(table);
  return key?.period ? key.kind.slot : table;
}

/**
 * What a solved game is held against: the best of the player's other games of its kind, and the
 * mean of those that came just before. Each is null where there is none.
 * @param {string} id
 * @param {{history: Played[], bests: Record<string, number>}} records
 * @returns {{best: number | null, average: number | null}}
 */
export function yardsticksOf(id, { history, bests }) {
  const own = history.find((played) => played.id === id);
  // Boards on no table differ too much to be compared.
  if (!own || !readTable(own.table)) return { best: null, average: null };
  const game = gameOf(own.table);
  const tables = [...new Set(history.map(({ table }) => table))];
  const alike = new Set(tables.filter((table) => gameOf(table) === game));
  /** @param {Played[]} games */
  const timesOf = (games) =>
    games
      .filter((played) => played !== own && alike.has(played.table))
      .flatMap(({ table, outcome }) => resultOf(table, outcome) ?? []);
  const recent = timesOf(history.slice(0, history.indexOf(own))).slice(-RECENT);
  // A best can be older than the history.
  const kept = bests[own.table] === own.outcome?.time ? own.former : bests[own.table];
  const best = Math.min(kept ?? Infinity, ...timesOf(history));
  return {
    best: best < Infinity ? best : null,
    average: recent.length ? Math.round(recent.reduce((a, b) => a + b) / recent.length) : null,
  };
}
