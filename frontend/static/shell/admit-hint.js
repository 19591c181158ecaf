import { ask } from "../lib/ask.js";
import { gettext } from "../lib/messages.js";

let isAsking = false;

/**
 * Logs that the player had help, after asking if that costs the game its rank or anything else.
 * @param {import("./puzzle-page.js").PuzzlePage<any>} page
 * @param {string} cost what the help does to the game
 * @param {string} action the label of the button that goes ahead
 * @returns {Promise<boolean>} whether the help may be given
 */
export async function admitHint(page, cost, action) {
  const { session } = page;
  if (!session || session.match.game.hinted) return Boolean(session);
  const { table } = session.facts;
  const warning = page.hintWarning ?? (table && [gettext("Make this game unranked?"), cost]);
  if (!warning) return page.play("hint");
  // Presses made while this code was loading all arrive at once.
  if (isAsking) return false;
  isAsking = true;
  const agreed = await ask(warning[0], warning[1], action);
  isAsking = false;
  if (!agreed || session !== page.session || !page.play("hint")) return false;
  if (table) session.setNote({ code: "hint-unranked" });
  return true;
}
