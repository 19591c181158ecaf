/** A player's games, from the server and the device, worked into bests and averages. */

import { fillGaps } from "../../rules/definitions.js";
import { PRACTICE, readTable, tableKinds, tableTitle } from "../../rules/tables.js";
import { beats, resultOf } from "../../store/records.js";

/**
 * @import { Outcome } from "../../rules/game.js"
 * @import { Played } from "../../store/records.js"
 * @typedef {object} Run as `me/runs/` lists it
 * @property {string} id
 * @property {string} table
 * @property {string} status
 * @property {string} started_at
 * @property {string | null} ended_at
 * @property {Outcome | null} outcome
 * @property {number} move_count
 * @typedef {{table: string, best: number | null, results: (number | null)[]}} Progress
 */

/**
 * Each day's puzzle has a table of its own, but all are one game here, which goes by their slot.
 * @param {string} table
 */
function gameOf(table) {
  const key = readTable(table);
  return key?.period ? key.kind.slot : table;
}

/** @param {string} game as `gameOf` names it */
export function titleOf(game) {
  const series = tableKinds().find(({ slot, period }) => period && slot === game);
  return series ? fillGaps(series.title, { period: "" }).trim() : tableTitle(game);
}

/**
 * Every game once, oldest first. A run adds only what no device has reported, since its log may be
 * cut off and its end may have arrived late. One that the server rejected has no result.
 * @param {Played[]} history the device's
 * @param {Run[]} runs
 */
export function joinHistory(history, runs) {
  const games = new Map(history.map((played) => [played.id, played]));
  for (const { id, table, status, started_at, ended_at, outcome, move_count } of runs) {
    const played = games.get(id);
    // A board that was dealt and never touched is not a game, even once its round has closed.
    const isOpen = status === "playing" || outcome?.status === "unsolved";
    if (isOpen && move_count === 0 && !played?.outcome) games.delete(id);
    else {
      const at = played?.at ?? Date.parse(ended_at ?? started_at);
      const fullest = status === "rejected" ? null : (played?.outcome ?? outcome);
      games.set(id, { id, table, run: id, at, outcome: fullest });
    }
  }
  return [...games.values()].sort((one, other) => one.at - other.at);
}

/**
 * The mean of the last few results without their best and worst, as speedcubers count it.
 * A null result is the worst. Undefined with too few results, and null with two nulls.
 * @param {string} table
 * @param {(number | null)[]} results oldest first
 * @param {number} length
 */
export function average(table, results, length) {
  if (results.length < length) return undefined;
  const counted = results.slice(-length).filter((result) => result !== null);
  if (counted.length < length - 1) return null;
  const middle = counted.sort((a, b) => (beats(table, a, b) ? -1 : 1)).slice(1, length - 1);
  return middle.reduce((sum, result) => sum + result) / middle.length;
}

/**
 * The best and the results, oldest first, of each game and size. The latest played comes first.
 * @param {Played[]} history oldest first
 * @param {Record<string, number>} bests which may be older than the history
 * @returns {Progress[]}
 */
export function progressOf(history, bests) {
  const tables = [...history.map(({ table }) => table).reverse(), ...Object.keys(bests)];
  // A history has thousands of games, but far fewer tables to read.
  const gameByTable = new Map([...new Set(tables)].map((table) => [table, gameOf(table)]));
  const kinds = new Set([...gameByTable.values()].filter((table) => table !== PRACTICE));
  return [...kinds].map((table) => {
    const games = history.filter((played) => gameByTable.get(played.table) === table);
    // The newest may still be under way.
    if (!games.at(-1)?.outcome) games.pop();
    const results = games.map(({ outcome }) => resultOf(table, outcome));
    const kept = Object.keys(bests).filter((other) => gameByTable.get(other) === table);
    const best = [...results, ...kept.map((other) => bests[other])].reduce(
      (best, next) => (next !== null && (best === null || beats(table, next, best)) ? next : best),
      null,
    );
    return { table, best, results };
  });
}
