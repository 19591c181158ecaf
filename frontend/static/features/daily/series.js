import { siteName } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { formatDay } from "./words.js";

/**
 * @typedef {object} Series what sets the daily and the giant apart. A period goes by its first day.
 * @property {string} name of its slot, its page and its routes
 * @property {string} size of its boards, as far as that is known beforehand
 * @property {string} title
 * @property {string} invitation
 * @property {string} solved
 * @property {string} unsolved
 * @property {(day: string, grid?: string) => string} formatPeriod
 * @property {(periods: number) => string} formatStreak
 * @property {(day: string) => string} shareTitle
 * @property {(periods: number) => string} inARow
 * @property {(dialog: HTMLDialogElement) => Promise<void>} openPast
 * @property {() => Promise<boolean>} [confirmForfeit] of its last period's attempt
 */

/** @type {Series} */
export const DAILY = {
  name: "daily",
  size: "6×6",
  title: gettext("Today's puzzle"),
  invitation: gettext("One board for everyone, and one attempt. The clock starts when you see it."),
  solved: gettext("Solved today"),
  unsolved: gettext("Not solved today"),
  formatPeriod: (day) => formatDay(day),
  formatStreak: (days) => ngettext("{count} day", "{count} days", days),
  shareTitle: (day) => gettext("{site} daily, {day}", { site: siteName(), day }),
  inARow: (days) => ngettext("{count} day in a row", "{count} days in a row", days),
  openPast: async (dialog) => (await import("./calendar.js")).openCalendar(dialog, DAILY),
};
