/** The replays of a player's latest games on this device, so that the history can show them. */

/**
 * @import { Replay } from "../rules/game.js"
 * @import { PlayerStorage } from "./storage.js"
 * @typedef {{id: string, run: string | null, table: string | null, replay: Replay}} Kept
 */

/** In characters: about 300 small puzzles, or three hours of Pipe Rush. Browsers give 5 million. */
export const BUDGET = 300_000;

/**
 * @param {PlayerStorage} storage
 * @returns {Kept[]} oldest first
 */
export const keptReplays = (storage) =>
  storage.readList("replays").filter(({ replay }) => Array.isArray(replay?.moves));

/**
 * Makes room by dropping the oldest: first those that the server has too, and of those the runs.
 * @param {PlayerStorage} storage
 * @param {Kept} game
 * @param {Set<string>} unsent the ids of the games that are only here
 */
export function keepReplay(storage, { id, run, table, replay }, unsent = new Set()) {
  /** @param {Kept} kept */
  const sizeOf = (kept) => JSON.stringify(kept).length + 1;
  const latest = { id, run, table, replay };
  const others = keptReplays(storage).filter((kept) => kept.id !== id);
  let excess = others.reduce((sum, kept) => sum + sizeOf(kept), sizeOf(latest) + 1) - BUDGET;
  const dropped = new Set();
  /** @param {Kept} kept */
  const worthOf = (kept) => 2 * Number(unsent.has(kept.id)) + Number(!kept.run);
  for (const kept of others.toSorted((one, other) => worthOf(one) - worthOf(other))) {
    if (excess <= 0) break;
    dropped.add(kept);
    excess -= sizeOf(kept);
  }
  if (excess <= 0)
    storage.write("replays", [...others.filter((kept) => !dropped.has(kept)), latest]);
}
