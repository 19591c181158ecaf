import { gettext, language, ngettext } from "../../lib/messages.js";

/**
 * Writes a day of the server's. The device's zone must not move it, so it is read and written in UTC.
 * @type {(day: string, parts?: Intl.DateTimeFormatOptions) => string}
 */
export const formatDay = (day, parts = { weekday: "long", day: "numeric", month: "long" }) =>
  new Date(day).toLocaleDateString(language, { ...parts, timeZone: "UTC" });

/** @param {number} days */
export const formatDays = (days) => ngettext("{count} day", "{count} days", days);

/** @param {import("./today.js").Streak} streak */
export function describeStreak({ current, longest }) {
  const gaps = { current: formatDays(current), longest: formatDays(longest) };
  return longest ? gettext("Streak: {current}. Longest: {longest}.", gaps) : "";
}
