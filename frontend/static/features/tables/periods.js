/** A table's days, weeks and months in words. */

import { gettext, language } from "../../lib/messages.js";

/**
 * @typedef {object} Period
 * @property {"day" | "week" | "month"} span
 * @property {string} first_day
 * @property {string} last_day
 * @property {string} ends_at
 * @property {boolean} is_present
 */

const PRESENT = { day: gettext("Today"), week: gettext("This week"), month: gettext("This month") };
// The server's dates are read as midnight in UTC.
const DAY = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone: "UTC" });
const MONTH = new Intl.DateTimeFormat(language, {
  month: "long",
  year: "numeric",
  timeZone: "UTC",
});
const MOMENT = new Intl.DateTimeFormat(language, { dateStyle: "full", timeStyle: "short" });

/** @param {Period} period */
export function periodName({ span, first_day, last_day, is_present }) {
  if (is_present) return PRESENT[span];
  const [first, last] = [new Date(first_day), new Date(last_day)];
  return span === "month" ? MONTH.format(first) : DAY.formatRange(first, last);
}

/** @param {Period} period */
export const periodEnd = ({ ends_at }) =>
  gettext("This table starts afresh on {moment}.", { moment: MOMENT.format(new Date(ends_at)) });
