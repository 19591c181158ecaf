import { formatClock } from "../../lib/format.js";
import { gettext, language, ngettext } from "../../lib/messages.js";
import { formatDay } from "./words.js";

/**
 * @typedef {object} Result a day as the API gives it, once the player has solved it
 * @property {string} date
 * @property {{time: number}} attempt
 * @property {import("./histogram.js").Times} times
 * @property {import("./today.js").Streak} streak
 */

const PERCENT = new Intl.NumberFormat(language, { style: "percent" });

/**
 * Only someone who has beaten everyone reads 100%.
 * @param {number} share from 0 to 1
 */
export const formatShare = (share) =>
  PERCENT.format(Math.min(Math.round(100 * share), share < 1 ? 99 : 100) / 100);

/**
 * A result to pass on. It tells nothing about the board.
 * @param {Result} result
 * @param {string} origin
 */
export function shareText({ date, attempt, times, streak }, origin) {
  const share = formatShare(times.beaten ?? 0);
  const time = formatClock(attempt.time);
  const day = formatDay(date, { day: "numeric", month: "short", year: "numeric" });
  const solved =
    share === formatShare(0)
      ? gettext("Solved in {time}", { time })
      : gettext("Solved in {time}, faster than {share} of players", { time, share });
  const inARow = ngettext("{count} day in a row", "{count} days in a row", streak.current);
  return [
    gettext("Pipeyard daily, {day}", { day }),
    `🚰 ${solved}`,
    ...(streak.current > 1 ? [`🔥 ${inARow}`] : []),
    `${origin}/daily/`,
  ].join("\n");
}
