/** The home page's card: the server's date, and whether today's puzzle is done. */

import { part, setText } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { Today } from "./today.js";

/** @param {import("./today.js").News} news */
function describe({ attempt, unfinished, streak: { current } }) {
  if (unfinished) return gettext("Your attempt is waiting. Carry on with it.");
  if (attempt?.state === "unsolved")
    return gettext("Not solved today. There is a new board tomorrow.");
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

/** @param {HTMLElement} card */
export function showDailyCard(card) {
  const today = new Today();
  today.heard.listen((news) => {
    if (typeof news === "string") return;
    const isDone = news.attempt?.state === "solved" && !news.unfinished;
    setText(part(card, "today-day"), isDone ? "✓" : Number(news.date.slice(8)));
    setText(part(card, "today-news"), describe(news));
  });
  today.ask();
}
