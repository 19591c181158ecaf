/** The giants so far, the latest first. One whose week has closed opens as practice. */

import { make } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext } from "../../lib/messages.js";
import { loadStyles } from "../../lib/styles.js";
import { request } from "../../store/api.js";
import { describeStreak, formatDay } from "./words.js";

/**
 * @import { Series } from "./series.js"
 * @import { Attempt } from "./today.js"
 * @typedef {import("./calendar.js").Days & {grids: Record<string, string>}} Weeks
 */

const styled = loadStyles("calendar");

/** @type {(dialog: HTMLDialogElement, series: Series) => Promise<void>} */
export async function openArchive(dialog, series) {
  const [{ ok, body }] = await Promise.all([request("GET", `${series.name}/calendar/`), styled]);
  const close = make("button", { ariaLabel: gettext("Close"), onclick: () => dialog.close() }, "✕");
  dialog.replaceChildren(make("header", {}, make("h2", {}, gettext("Archive")), close));
  dialog.append(...(ok ? listWeeks(body, series) : [make("p", {}, body.error)]));
  if (!dialog.open) dialog.showModal();
}

/** @type {(weeks: Weeks, series: Series) => HTMLElement[]} */
function listWeeks(weeks, series) {
  const mondays = Object.keys(weeks.grids).sort().reverse();
  const years = [...new Set(mondays.map((monday) => monday.slice(0, 4)))];
  const lists = years.flatMap((year) => {
    const ofYear = mondays.filter((monday) => monday.startsWith(year));
    return [
      make("h3", {}, formatDay(ofYear[0], { year: "numeric" })),
      make("ul", {}, ...ofYear.map((monday) => weekLine(monday, weeks, series))),
    ];
  });
  return [...lists, make("p", {}, describeStreak(weeks.streak, series))];
}

/** @type {(monday: string, weeks: Weeks, series: Series) => HTMLElement} */
function weekLine(monday, { grids, attempts, today, last_closed: lastClosed }, series) {
  const { name } = series;
  /** @type {(href: string, words: string) => HTMLElement} */
  const link = (href, words) => make("a", { className: "button", href }, words);
  const result = describeAttempt(attempts.find(({ date }) => date === monday));
  const facts = make("div", {}, series.formatPeriod(monday, grids[monday]));
  facts.append(make("div", { className: "muted small" }, result));
  return make(
    "li",
    {},
    facts,
    monday === today ? link(`/${name}/`, gettext("Play")) : "",
    // Translators: A button: play a past board, unranked.
    monday <= lastClosed ? link(`/${name}/?practice=${monday}`, gettext("Practise")) : "",
    // Translators: The leaderboard.
    link(`/leaderboard/?table=${name}-${monday}`, gettext("Table")),
  );
}

/** @param {Attempt} [attempt] */
function describeAttempt(attempt) {
  if (typeof attempt?.time === "number")
    return gettext("Solved in {time}", { time: formatClock(attempt.time) });
  if (attempt?.state === "unsolved") return gettext("Not solved");
  if (attempt?.state === "playing") return gettext("Unfinished");
  return attempt ? gettext("Being checked") : gettext("Not played");
}
