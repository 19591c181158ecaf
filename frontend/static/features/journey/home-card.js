import { part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { followStars, journey } from "./progress.js";
import { describeStars } from "./words.js";

/**
 * The template's card takes a newcomer straight to the first level, and this one others to the map.
 * @param {HTMLAnchorElement} card
 * @param {(isDue: boolean) => void} tell
 */
export function showJourneyCard(card, tell) {
  const levels = Number(card.dataset.levels);
  followStars(() => {
    const { next, total } = journey;
    tell(next <= levels);
    if (next === 1) return;
    card.href = "/journey/";
    setText(part(card, "journey-news"), describeStars(total, 3 * levels));
    const action =
      next > levels ? gettext("See the map") : gettext("On to level {number}", { number: next });
    setText(part(card, "journey-action"), action);
  });
}
