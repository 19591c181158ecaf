/** How long a player is kept waiting for the server's deal, and what they see meanwhile. */

import { part, say, setText } from "../lib/dom.js";
import { gettext } from "../lib/messages.js";
import { LONGEST_DEAL } from "../store/runs.js";

/** @import { Answer } from "../store/api.js" */

/** In milliseconds: before the wait is shown, and for any sign of life. */
const [UNNOTICED, LONGEST_SILENCE] = [600, 4000];

/**
 * The server's answer, or one with status 0 and the `cause` of giving up. With no network the
 * request fails at once, so nobody waits.
 * @param {HTMLElement} notice
 * @param {Promise<Answer>} deal
 * @returns {Promise<Answer>}
 */
export async function awaitDeal(notice, deal) {
  const news = part(notice, "waiting-news");
  let isAnswering = false;
  async function showWait() {
    notice.hidden = false;
    const waiting = gettext("Waiting for the server…");
    setText(news, waiting);
    say(waiting);
    // A page needs no database and no dealer, so it tells a busy server from an absent one.
    const page = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
    isAnswering = Boolean(page?.ok);
    if (isAnswering) setText(news, gettext("The server is answering. Waiting for its deal…"));
  }

  /** @type {number[]} */
  const timers = [];
  /** @type {Promise<Answer>} */
  const givenUp = new Promise((resolve) => {
    /** @param {string} cause */
    const giveUp = (cause) => resolve({ ok: false, status: 0, body: { cause } });
    part(notice, "play-now").onclick = () => giveUp("skipped");
    timers.push(
      setTimeout(showWait, UNNOTICED),
      setTimeout(() => isAnswering || giveUp("unreached"), LONGEST_SILENCE),
      setTimeout(() => giveUp("slow"), LONGEST_DEAL),
    );
  });
  const answer = await Promise.race([deal, givenUp]);
  timers.forEach(clearTimeout);
  notice.hidden = true;
  return answer;
}
