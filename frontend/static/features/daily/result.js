/** The daily's part of the result card: the day's times, the streak and the Share button. */

import { part, setText } from "../../lib/dom.js";
import { ngettext } from "../../lib/messages.js";
import { readTable } from "../../rules/tables.js";
import { request } from "../../store/api.js";
import { outbox, syncHistory } from "../../store/device.js";
import { verdictOf } from "../../store/verdicts.js";
import { histogram } from "./histogram.js";
import { share } from "./share.js";
import { formatShare, shareText } from "./share-text.js";

const [FIRST_WAIT, LONGEST_WAIT] = [150, 4000];

/**
 * Waits for the verdict on a game that has ended, and then fills the card.
 * @param {import("./page.js").DailyPage} page
 * @param {import("../../shell/session.js").Session<any>} session
 */
export async function followResult(page, session) {
  const { facts, match } = session;
  const card = page.result.element;
  part(card, "share-text").hidden = true;
  setText(part(card, "share-news"), "");
  const day = readTable(facts.table)?.period;
  if (!day) return;
  const detail = ngettext("{day}, in {count} turn.", "{day}, in {count} turns.", match.game.turns, {
    day: page.series.formatPeriod(day),
  });
  setText(part(card, "result-detail"), detail);

  for (let wait = FIRST_WAIT; ; wait = Math.min(LONGEST_WAIT, 1.4 * wait)) {
    await outbox.flush();
    await syncHistory();
    if (facts.run) await verdictOf(facts.run);
    const { ok, status, body } = await request("GET", `${page.series.name}/${day}/`);
    if (session !== page.session || status === 404) return;
    // A game that has parted from its run may leave that playing for good.
    const awaited = facts.run ? ["playing", "pending"] : ["pending"];
    if (ok && !awaited.includes(body.attempt?.state)) {
      if (body.attempt?.state === "solved") showFigures(card, body, page.series);
      return page.today.ask();
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/**
 * @param {HTMLElement} card
 * @param {import("./share-text.js").Result} result
 * @param {import("./series.js").Series} series
 */
function showFigures(card, result, series) {
  const { attempt, times, streak } = result;
  part(card, "histogram").replaceChildren(...histogram(times, attempt.time));
  setText(part(card, "beaten"), times.beaten === null ? "–" : formatShare(times.beaten));
  setText(part(card, "current-streak"), series.formatStreak(streak.current));
  setText(part(card, "longest-streak"), series.formatStreak(streak.longest));
  part(card, "figures").hidden = part(card, "share").hidden = false;
  part(card, "share").onclick = () => share(card, shareText(result, location.origin, series));
}
