import { ask } from "../../lib/ask.js";
import { setText } from "../../lib/dom.js";

/**
 * Logs that the player had help, after asking if that costs the game its rank.
 * @param {import("../../shell/puzzle-page.js").PuzzlePage} page
 * @param {string} cause
 * @param {string} action the label of the button that goes ahead
 * @returns {Promise<boolean>} whether the help may be given
 */
export async function admitHint(page, cause, action) {
  const { session } = page;
  if (!session || session.match.game.hinted) return Boolean(session);
  if (!session.facts.table) return page.play("hint");
  // Presses made while this code was loading all arrive at once.
  if (document.querySelector("dialog[open]")) return false;
  const cost = "This game will not be ranked, and will not count for your best.";
  const agreed = await ask("Make this game unranked?", `${cause} ${cost}`.trim(), action);
  if (!agreed || session !== page.session || !page.play("hint")) return false;
  session.facts.note = "A hint was used, so this game is not ranked.";
  session.save();
  setText("note", session.facts.note);
  return true;
}
