/** The home page's links to the player's challenges. Those with news stand apart, at its top. */

import { make, part } from "../../../lib/dom.js";
import { gettext, ngettext } from "../../../lib/messages.js";
import { withName } from "../../../lib/names.js";
import { request } from "../../../store/api.js";
import { isJudged, ownRow, senderOf } from "./challenge.js";
import { resultWords } from "./words.js";

/** @import { Summary } from "./challenge.js" */

/** @type {(challenge: Summary) => (Node | string)[] | null} */
function newsOf(challenge) {
  const [own, sender] = [ownRow(challenge), senderOf(challenge)];
  if (own?.status === "playing") return [gettext("Your attempt is waiting. Carry on with it.")];
  const fresh = challenge.standings.filter((row) => row.new && isJudged(row));
  if (fresh.length === 0) return null;
  if (fresh.length > 1) {
    const count = fresh.length;
    return [
      ngettext(
        "{count} more player has played your challenge.",
        "{count} more players have played your challenge.",
        count,
      ),
    ];
  }
  const [row] = fresh;
  const gaps = { result: resultWords(challenge.game, row) };
  const hasWon = (row.rank ?? Infinity) < (sender.rank ?? Infinity);
  const sentence = hasWon
    ? gettext("{name} beat you: {result}", gaps)
    : gettext("{name} played your challenge: {result}", gaps);
  return withName(sentence, row.name);
}

/** @param {Summary} challenge */
function placeOf(challenge) {
  const [rank, all] = [ownRow(challenge)?.rank, challenge.standings.length];
  if (all === 1) return [gettext("Nobody has played it yet.")];
  const place = gettext("Your place: {rank} of {all}", { rank: rank ?? all, all });
  return [rank ? place : gettext("You have no place.")];
}

/** @type {(challenge: Summary, words: (Node | string)[]) => HTMLElement} */
function makeLink(challenge, words) {
  const { code, title, mine } = challenge;
  const heading = mine
    ? [title]
    : withName(gettext("{title}, from {name}", { title }), senderOf(challenge).name);
  const link = make("a", { className: "card", href: `/challenge/${code}/` });
  link.append(make("strong", {}, ...heading), " ", make("span", {}, ...words));
  return make("li", {}, link);
}

/** @type {(section: HTMLElement, links: HTMLElement[]) => void} */
function fill(section, links) {
  section.hidden = links.length === 0;
  part(section, "challenges").replaceChildren(...links);
}

/** @type {(withNews: HTMLElement, others: HTMLElement, tell: (isDue: boolean) => void) => void} */
export function followChallenges(withNews, others, tell) {
  async function show() {
    const { ok, body } = await request("GET", "me/challenges/");
    if (!ok) return;
    /** @type {[HTMLElement[], HTMLElement[]]} */
    const [first, rest] = [[], []];
    for (const challenge of body.challenges) {
      const news = newsOf(challenge);
      (news ? first : rest).push(makeLink(challenge, news ?? placeOf(challenge)));
    }
    fill(withNews, first);
    fill(others, rest);
    tell(first.length > 0);
  }
  show();
  addEventListener("pageshow", ({ persisted }) => persisted && show());
}
