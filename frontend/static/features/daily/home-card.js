/** The home page's cards: whether today's puzzle and this week's giant are done. */

import { gridPicture } from "../../games/pipes/grid-picture.js";
import { part, setText } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { Today } from "./today.js";
import { formatMoment } from "./words.js";

/** @type {(news: import("./today.js").News, moment: string) => string} */
function describe({ attempt, unfinished, streak: { current } }, moment) {
  if (unfinished) return gettext("Your attempt is waiting. Carry on with it.");
  if (attempt?.state === "unsolved")
    return gettext("Not solved today. Next board: {moment}.", { moment });
  if (attempt?.state === "pending") return gettext("Done. Your time is being checked.");
  if (attempt) {
    return ngettext(
      "Done in {time}. Your streak is {count} day.",
      "Done in {time}. Your streak is {count} days.",
      current,
      { time: formatClock(attempt.time ?? 0) },
    );
  }
  if (current) {
    return ngettext(
      "Not played yet. Keep your streak of {count} day going.",
      "Not played yet. Keep your streak of {count} days going.",
      current,
    );
  }
  return gettext("Not played yet. One board for everyone, and one attempt.");
}

/**
 * @param {HTMLElement} card
 * @param {(isDue: boolean) => void} tell it is due in mid-attempt, and for one who has played before
 */
export function showDailyCard(card, tell) {
  const today = new Today("daily");
  today.heard.listen((news) => {
    if (typeof news === "string") return;
    const isDone = news.attempt?.state === "solved" && !news.unfinished;
    setText(part(card, "today-day"), isDone ? "✓" : Number(news.date.slice(8)));
    setText(part(card, "today-news"), describe(news, formatMoment(today.nextBoardAt)));
    tell(Boolean(news.unfinished) || (!news.attempt && news.streak.longest > 0));
  });
  today.ask();
}

/** @type {(news: import("./today.js").News, moment: string) => string} */
function describeGiant({ attempt, unfinished }, moment) {
  if (unfinished) return gettext("Your attempt is waiting. Carry on with it.");
  if (!attempt) return gettext("Not played yet. One big, hard board, and all week to solve it.");
  if (attempt.state === "unsolved") return gettext("Not solved. Next giant: {moment}.", { moment });
  if (attempt.state === "pending") return gettext("Done. Your time is being checked.");
  return gettext("Done in {time}. Next giant: {moment}.", {
    moment,
    time: formatClock(attempt.time ?? 0),
  });
}

/** @param {HTMLElement} card */
export function showGiantCard(card) {
  const week = new Today("giant");
  week.heard.listen((news) => {
    if (typeof news === "string" || !news.grid) return;
    part(card, "giant-grid").replaceChildren(gridPicture(news.grid));
    setText(part(card, "giant-news"), describeGiant(news, formatMoment(week.nextBoardAt)));
  });
  week.ask();
}
