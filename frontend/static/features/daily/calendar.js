/** The player's past days, a month at a time. A day that has closed opens as practice. */

import { byId, make } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { request } from "../../store/api.js";
import { addMonths, monthOf, weeksOf } from "./months.js";
import { describeStreak, formatDay } from "./words.js";

/**
 * @import { Attempt, Streak } from "./today.js"
 * @typedef {{first: string, last_closed: string, today: string, attempts: Attempt[], streak: Streak}} Days
 */

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/** For an attempt without a time: its mark, and the same in words. @type {Record<string, string[]>} */
const MARKS = {
  unsolved: ["✕", "not solved"],
  playing: ["…", "unfinished"],
  pending: ["…", "being checked"],
};

const dialog = byId("calendar", HTMLDialogElement);

/** @type {(ariaLabel: string, sign: string, onclick: () => void) => HTMLButtonElement} */
const signButton = (ariaLabel, sign, onclick) => make("button", { ariaLabel, onclick }, sign);

/** @type {(words: string) => HTMLElement} */
const spoken = (words) => make("span", { className: "unseen" }, words);

export async function openCalendar() {
  const { ok, body } = await request("GET", "daily/calendar/");
  const title = make("h2", { ariaLive: "polite" }, "Calendar");
  const close = signButton("Close", "✕", () => dialog.close());
  const header = make("header", {}, title, close);
  dialog.replaceChildren(header);
  dialog.append(...(ok ? months(body, title) : [make("p", {}, body.error)]));
  if (!dialog.open) dialog.showModal();
}

/**
 * @param {Days} days
 * @param {HTMLElement} title names the month, and is followed by the buttons that change it
 */
function months(days, title) {
  let shown = "";
  const rows = make("tbody");
  const earlier = signButton("Earlier month", "‹", () => show(addMonths(shown, -1)));
  const later = signButton("Later month", "›", () => show(addMonths(shown, 1)));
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
  const names = WEEKDAYS.map((name) => make("th", { scope: "col" }, name));
  return [
    make("table", {}, make("thead", {}, make("tr", {}, ...names)), rows),
    make("p", {}, describeStreak(days.streak)),
    make("p", { className: "muted small" }, "Pick a past day to practise its board."),
  ];
}

/**
 * @param {string} day
 * @param {Days} days
 */
function dayMark(day, { first, last_closed: lastClosed, today, attempts }) {
  const number = String(Number(day.slice(8)));
  if (day < first || day > today) return make("span", {}, number);
  const attempt = attempts.find(({ date }) => date === day);
  const time = typeof attempt?.time === "number" ? formatClock(attempt.time) : "";
  const [mark, words] = time
    ? [time, "solved in"]
    : (MARKS[attempt?.state ?? ""] ?? ["", "not played"]);
  const facts = {
    href: day === today ? "/daily/" : `/daily/?practice=${day}`,
    className: attempt?.state ?? "",
    ariaCurrent: day === today ? "date" : null,
  };
  return make(
    "a",
    facts,
    number,
    spoken(` ${formatDay(day, { month: "long" })}: ${words} `),
    make("small", { ariaHidden: time ? null : "true" }, mark),
    spoken(day > lastClosed ? "" : ". Practise"),
  );
}
