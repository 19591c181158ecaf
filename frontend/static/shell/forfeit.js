/** The question before a new board leaves the daily attempt unsolved. */

import { ask } from "../lib/ask.js";
import { make, pagePath } from "../lib/dom.js";
import { gettext } from "../lib/messages.js";
import { outbox } from "../store/device.js";

/** @import { Answer } from "../store/api.js" */

/**
 * Takes up a start that the server has refused because it would forfeit an attempt.
 * @param {(forfeit: boolean) => Promise<Answer>} start
 * @param {() => Promise<boolean>} confirm
 * @returns {Promise<Answer | null>} null if the player keeps the attempt
 */
export async function askFirst(start, confirm = confirmForfeit) {
  // The moves that solve it may still be waiting on this device.
  await outbox.flush();
  const answer = await start(false);
  if (answer.status !== 409) return answer;
  return (await confirm()) ? start(true) : null;
}

function confirmForfeit() {
  const finish = make(
    "a",
    { className: "button primary", href: "/daily/" },
    gettext("Finish it first"),
  );
  return ask(
    gettext("Give up your daily puzzle?"),
    gettext("You have not finished it. If you start another board, it stays unsolved."),
    gettext("Give it up and start"),
    ...(pagePath() === "/daily/" ? [] : [finish]),
  );
}
