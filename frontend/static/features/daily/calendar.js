/** The player's past days, a month at a time. A day that has closed opens as practice. */

import { make } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext } from "../../lib/messages.js";
import { loadStyles } from "../../lib/styles.js";
import { request } from "../../store/api.js";
import { addMonths, monthOf, weeksOf } from "./months.js";
import { describeStreak, formatDay } from "./words.js";

/**
 * @import { Series } from "./series.js"
 * @import { Attempt, Streak } from "./today.js"
 * @typedef {{first: string, last_closed: string, today: string, attempts: Attempt[], streak: Streak}} Days
 */

/** Any week from a Monday. */
const WEEK = weeksOf("2024-01")[0];

/** @type {(ariaLabel: string, sign: string, onclick: () => void) => HTMLButtonElement} */
const signButton = (ariaLabel, sign, onclick) => make("button", { ariaLabel, onclick }, sign);

const styled = loadStyles("calendar");

/** @type {(dialog: HTMLDialogElement, series: Series) => Promise<void>} */
export async function openCalendar(dialog, series) {
  const [{ ok, body }] = await Promise.all([request("GET", "daily/calendar/"), styled]);
  const title = make("h2", { ariaLive: "polite" }, gettext("Calendar"));
  const close = signButton(gettext("Close"), "✕", () => dialog.close());
  const header = make("header", {}, title, close);
  dialog.replaceChildren(header);
  dialog.append(...(ok ? months(body, title, series) : [make("p", {}, body.error)]));
  if (!dialog.open) dialog.showModal();
}

/**
 * @param {Days} days
 * @param {HTMLElement} title names the month, and is followed by the buttons that change it
 * @param {Series} series
 */
function months(days, title, series) {
  let shown = "";
  const rows = make("tbody");
  const earlier = signButton(gettext("Earlier month"), "‹", () => show(addMonths(shown, -1)));
  const later = signButton(gettext("Later month"), "›", () => show(addMonths(shown, 1)));
  const [first, last] = [days.first, days.today].map(monthOf);

  /** @param {string} month */
  function show(month) {
    if (month < first || month > last) return;
    shown = month;
    title.textContent = formatDay(`${month}-01`, { month: "long", year: "numeric" });
    earlier.ariaDisabled = String(month === first);
    later.ariaDisabled = String(month === last);
    /** @param {string} day */
    const cell = (day) => make("td", {}, day && dayMark(day, days));
    rows.replaceChildren(...weeksOf(month).map((week) => make("tr", {}, ...week.map(cell))));
  }

  title.after(earlier, later);
  show(last);
  const names = WEEK.map((day) =>
    make("th", { scope: "col" }, formatDay(day, { weekday: "short" })),
  );
  return [
    make("table", {}, make("thead", {}, make("tr", {}, ...names)), rows),
    make("p", {}, describeStreak(days.streak, series)),
    make("p", { className: "muted small" }, gettext("Pick a past day to practise its board.")),
  ];
}

/**
 * How a day went: a mark, and the same in words.
 * @type {(day: string, attempt?: Attempt) => [string, string]}
 */
function describeDay(day, attempt) {
  if (typeof attempt?.time === "number") {
    const time = formatClock(attempt.time);
    return [time, gettext("{day}: solved in {time}", { day, time })];
  }
  if (attempt?.state === "unsolved") return ["✕", gettext("{day}: not solved", { day })];
  if (attempt?.state === "playing") return ["…", gettext("{day}: unfinished", { day })];
  if (attempt?.state === "pending") return ["…", gettext("{day}: being checked", { day })];
  return ["", gettext("{day}: not played", { day })];
}

/**
 * @param {string} day
 * @param {Days} days
 */
function dayMark(day, { first, last_closed: lastClosed, today, attempts }) {
  const number = String(Number(day.slice(8)));
  if (day < first || day > today) return make("span", {}, number);
  const attempt = attempts.find(({ date }) => date === day);
  const [mark, result] = describeDay(formatDay(day, { day: "numeric", month: "long" }), attempt);
  const facts = {
    href: day === today ? "/daily/" : `/daily/?practice=${day}`,
    className: attempt?.state ?? "",
    ariaCurrent: day === today ? "date" : null,
  };
  // Translators: Read out for a day in the calendar, which opens as practice.
  const spoken = day > lastClosed ? result : gettext("{result}. Practise", { result });
  return make(
    "a",
    facts,
    make("time", { ariaHidden: "true", dateTime: day }, number),
    make("small", { ariaHidden: "true" }, mark),
    make("span", { className: "unseen" }, spoken),
  );
}
