/** The daily's part of the result card: the day's times, the streak and the Share button. */

import { byId, setText } from "../../lib/dom.js";
import { count } from "../../lib/format.js";
import { request } from "../../store/api.js";
import { outbox, syncHistory } from "../../store/device.js";
import { histogram } from "./histogram.js";
import { share } from "./share.js";
import { formatShare, shareText } from "./share-text.js";
import { formatDay } from "./words.js";

const [FIRST_WAIT, LONGEST_WAIT] = [150, 4000];

/**
 * Waits for the verdict on a game that has ended, and then fills the card.
 * @param {import("./page.js").DailyPage} page
 * @param {import("../../shell/session.js").Session<any>} session
 */
export async function followResult(page, session) {
  const { facts, match } = session;
  byId("share-text").hidden = true;
  setText("share-news", "");
  const day = facts.table?.replace("daily-", "");
  if (!day) return;
  setText("result-detail", `${formatDay(day)}, in ${count(match.game.turns, "turn")}.`);

  for (let wait = FIRST_WAIT; ; wait = Math.min(LONGEST_WAIT, 1.4 * wait)) {
    await outbox.flush();
    await syncHistory();
    const { ok, status, body } = await request("GET", `daily/${day}/`);
    if (session !== page.session || status === 404) return;
    // A game that has parted from its run may leave that playing for good.
    const awaited = facts.run ? ["playing", "pending"] : ["pending"];
    if (ok && !awaited.includes(body.attempt?.state)) {
      if (body.attempt?.state === "solved") showFigures(body);
      return page.today.ask();
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/** @param {import("./share-text.js").Result} result */
function showFigures(result) {
  const { attempt, times, streak } = result;
  byId("histogram").replaceChildren(...histogram(times, attempt.time));
  setText("beaten", times.beaten === null ? "–" : formatShare(times.beaten));
  setText("current-streak", count(streak.current, "day"));
  setText("longest-streak", count(streak.longest, "day"));
  byId("figures").hidden = byId("share").hidden = false;
  byId("share").onclick = () => share(shareText(result, location.origin));
}
