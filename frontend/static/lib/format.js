import { ngettext } from "./messages.js";

/**
 * A running clock: 1:07.
 * @param {number} time
 */
export function formatClock(time) {
  const seconds = Math.floor(time / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * A time as it is recorded: 1:07.250.
 * @param {number} time
 */
export const formatTime = (time) => `${formatClock(time)}.${String(time % 1000).padStart(3, "0")}`;

/** @param {number} turns */
export const formatTurns = (turns) => ngettext("{count} turn", "{count} turns", turns);
