/** The home page's card: the server's date, and whether today's puzzle is done. */

import { setText } from "../../lib/dom.js";
import { count, formatClock } from "../../lib/format.js";
import { Today } from "./today.js";

/** @param {import("./today.js").News} news */
function describe({ attempt, unfinished, streak: { current } }) {
  const streak = count(current, "day");
  if (unfinished) return "Your attempt is waiting. Carry on with it.";
  if (attempt?.state === "unsolved") return "Not solved today. There is a new board tomorrow.";
  if (attempt?.state === "pending") return "Done. Your time is being checked.";
  if (attempt) return `Done in ${formatClock(attempt.time ?? 0)}. Your streak is ${streak}.`;
  if (current) return `Not played yet. Keep your streak of ${streak} going.`;
  return "Not played yet. One board for everyone, and one attempt.";
}

export function showDailyCard() {
  const today = new Today();
  today.heard.listen((news) => {
    if (typeof news === "string") return;
    const isDone = news.attempt?.state === "solved" && !news.unfinished;
    setText("today-day", isDone ? "✓" : Number(news.date.slice(8)));
    setText("today-news", describe(news));
  });
  today.ask();
}
