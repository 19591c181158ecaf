import { isByScore } from "../store/records.js";
import { formatNumber, ngettext } from "./messages.js";

export { formatNumber };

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

/** @type {(amount: number, thing: string) => string} */
export const count = (amount, thing) =>
  `${formatNumber(amount)} ${thing}${amount === 1 ? "" : "s"}`;

/** @type {(word: string) => string} */
export const capital = (word) => word[0].toUpperCase() + word.slice(1);

/**
 * A result in its table's unit.
 * @type {(table: string, result: number) => string}
 */
export function formatResult(table, result) {
  if (isByScore(table)) return formatNumber(result);
  return table.startsWith("connect-") ? count(result, "turn") : formatTime(result);
}

/**
 * A table's name in words: `flow-wrap-6-steady` is "Flow 6×6, wrapping, steady".
 * @param {string} table
 */
export function tableTitle(table) {
  const [kind, ...rest] = table.split("-");
  if (kind === "rush") return `Pipe Rush: ${capital(rest[0])}`;
  if (kind === "daily") return `Daily ${rest.join("-")}`;
  if (kind === "flow")
    return `Flow ${rest[1]}×${rest[1]}, ${rest[0] === "wrap" ? "wrapping" : "walled"}, ${rest[2]}`;
  if (!["classic", "wrap", "connect"].includes(kind)) return [capital(kind), ...rest].join(" ");
  return `${kind === "connect" ? "Pipe Connect" : capital(kind)} ${rest[0]}×${rest[0]}`;
}
