import { ngettext } from "./messages.js";

/** @param {number} figure */
const twoDigits = (figure) => String(figure).padStart(2, "0");

/**
 * A running clock: 1:07, or 26:01:07.
 * @param {number} time
 */
export function formatClock(time) {
  const seconds = Math.floor(time / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const start = hours ? `${hours}:${twoDigits(minutes)}` : minutes;
  return `${start}:${twoDigits(seconds % 60)}`;
}

/**
 * A time as it is recorded: 1:07.250.
 * @param {number} time
 */
export const formatTime = (time) => `${formatClock(time)}.${String(time % 1000).padStart(3, "0")}`;

/** @param {number} turns */
export const formatTurns = (turns) => ngettext("{count} turn", "{count} turns", turns);
