/** The line that keeps a result in view, once the player has gone straight on to the next board. */

import { make } from "../../lib/dom.js";
import { formatNumber, gettext } from "../../lib/messages.js";
import { request } from "../../store/api.js";
import { outbox, records } from "../../store/device.js";

/** In milliseconds, between the questions about a run that is still being checked. */
const WAITS = [0, 300, 600, 1200, 2400, 5000, 10_000];

/** @param {any} run as the API gives it */
function describeVerdict({ status, ranks, rank_basis: basis, entry }) {
  if (status === "unranked" || status === "rejected") return gettext("Not ranked.");
  if (status !== "verified") return "";
  if (!ranks) return entry ? gettext("Verified.") : gettext("Verified, not entered.");
  const gaps = { rank: formatNumber(ranks.world) };
  return basis.world === "own_best"
    ? gettext("Your best is #{rank}.", gaps)
    : gettext("#{rank} in the world.", gaps);
}

/**
 * @param {HTMLElement} line
 * @param {import("../../shell/session.js").Session} session a game that has ended
 * @param {import("../../shell/result-card.js").Summary} summary
 */
export async function showLastResult(line, { facts, match, isBest }, { title, figure }) {
  // Its page shows the ranks or the reason for none, and enters the game.
  const href = `/runs/${facts.run ?? records.idOf(facts.id, match.game.outcome())}/`;
  const words = isBest
    ? gettext("Last game: {figure}, a new best.", { figure })
    : gettext("Last game: {title}, {figure}.", { title, figure });
  const verdict = make("span");
  line.replaceChildren(make("a", { href }, words), " ", verdict);
  for (const wait of facts.run ? WAITS : []) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    await outbox.flush();
    if (!verdict.isConnected) return;
    const { ok, body } = await request("GET", `runs/${facts.run}/`);
    verdict.textContent = ok ? describeVerdict(body) : "";
    if (verdict.textContent) return;
  }
}
