import { formatClock } from "../../lib/format.js";
import { gettext, language } from "../../lib/messages.js";
import { DAILY } from "./series.js";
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
export function shareText({ date, attempt, times, streak }, origin, series = DAILY) {
  const share = formatShare(times.beaten ?? 0);
  const time = formatClock(attempt.time);
  const day = formatDay(date, { day: "numeric", month: "short", year: "numeric" });
  const solved =
    share === formatShare(0)
      ? gettext("Solved in {time}", { time })
      : gettext("Solved in {time}, faster than {share} of players", { time, share });
  return [
    series.shareTitle(day),
    `🚰 ${solved}`,
    ...(streak.current > 1 ? [`🔥 ${series.inARow(streak.current)}`] : []),
    `${origin}/${series.name}/`,
  ].join("\n");
}
