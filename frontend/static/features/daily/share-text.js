import { formatClock } from "../../lib/format.js";
import { formatDay } from "./words.js";

/**
 * @typedef {object} Result a day as the API gives it, once the player has solved it
 * @property {string} date
 * @property {{time: number}} attempt
 * @property {import("./histogram.js").Times} times
 * @property {import("./today.js").Streak} streak
 */

/**
 * Only someone who has beaten everyone reads 100%.
 * @param {number} share from 0 to 1
 */
export const formatShare = (share) => `${Math.min(Math.round(100 * share), share < 1 ? 99 : 100)}%`;

/**
 * A result to pass on. It tells nothing about the board.
 * @param {Result} result
 * @param {string} origin
 */
export function shareText({ date, attempt, times, streak }, origin) {
  const share = formatShare(times.beaten ?? 0);
  const beaten = share === "0%" ? "" : `, faster than ${share} of players`;
  return [
    `Pipeyard daily, ${formatDay(date, { day: "numeric", month: "short", year: "numeric" })}`,
    `🚰 Solved in ${formatClock(attempt.time)}${beaten}`,
    ...(streak.current > 1 ? [`🔥 ${streak.current} days in a row`] : []),
    `${origin}/daily/`,
  ].join("\n");
}
