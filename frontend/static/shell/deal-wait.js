/** How long a player is kept waiting for the server's deal, and what they see meanwhile. */

import { byId, say, setText } from "../lib/dom.js";

/** @import { Answer } from "../store/api.js" */

/** In milliseconds: before the wait is shown, for any sign of life, and for a server that gave one. */
const [UNNOTICED, LONGEST_SILENCE] = [600, 4000];
export const LONGEST_DEAL = 10_000;
const WAITING = "Waiting for the server…";

/**
 * The server's answer, or one with status 0 and the `cause` of giving up. With no network the
 * request fails at once, so nobody waits.
 * @param {Promise<Answer>} deal
 * @returns {Promise<Answer>}
 */
export async function awaitDeal(deal) {
  const notice = byId("waiting");
  let isAnswering = false;
  async function showWait() {
    notice.hidden = false;
    setText("waiting-news", WAITING);
    say(WAITING);
    // A page needs no database and no dealer, so it tells a busy server from an absent one.
    const page = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
    isAnswering = Boolean(page?.ok);
    if (isAnswering) setText("waiting-news", "The server is answering. Waiting for its deal…");
  }

  /** @type {number[]} */
  const timers = [];
  /** @type {Promise<Answer>} */
  const givenUp = new Promise((resolve) => {
    /** @param {string} cause */
    const giveUp = (cause) => resolve({ ok: false, status: 0, body: { cause } });
    byId("play-now").onclick = () => giveUp("skipped");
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
