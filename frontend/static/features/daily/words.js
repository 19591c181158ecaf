import { count } from "../../lib/format.js";

/**
 * Writes a day of the server's. The device's zone must not move it, so it is read and written in UTC.
 * @type {(day: string, parts?: Intl.DateTimeFormatOptions) => string}
 */
export const formatDay = (day, parts = { weekday: "long", day: "numeric", month: "long" }) =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** @type {(streak: import("./today.js").Streak) => string} */
export const describeStreak = ({ current, longest }) =>
  longest ? `Streak: ${count(current, "day")}. Longest: ${count(longest, "day")}.` : "";
