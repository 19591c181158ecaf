import { gettext, language } from "../../lib/messages.js";

/**
 * Writes a day of the server's. The device's zone must not move it, so it is read and written in UTC.
 * @type {(day: string, parts?: Intl.DateTimeFormatOptions) => string}
 */
export const formatDay = (day, parts = { weekday: "long", day: "numeric", month: "long" }) =>
  new Date(day).toLocaleDateString(language, { ...parts, timeZone: "UTC" });

/** A moment within a week, by the device's own clock and zone: "Mon 1:00". */
export const formatMoment = new Intl.DateTimeFormat(language, {
  weekday: "short",
  hour: "numeric",
  minute: "2-digit",
}).format;

/** @type {(streak: import("./today.js").Streak, series: import("./series.js").Series) => string} */
export function describeStreak({ current, longest }, { formatStreak }) {
  const gaps = { current: formatStreak(current), longest: formatStreak(longest) };
  return longest ? gettext("Streak: {current}. Longest: {longest}.", gaps) : "";
}
