/** The player's rating and latest duels. It goes with duel/search.html. */

import { make, part, setText } from "../../../lib/dom.js";
import { gettext } from "../../../lib/messages.js";
import { withName } from "../../../lib/names.js";
import { request } from "../../../store/api.js";
import { badge } from "./scoreboard.js";
import { changeOf, isOver, nameOf, scoreOf, sidesOf } from "./words.js";

/** @import { Duel } from "./words.js" */

/** @param {Duel} duel */
function sentenceOf(duel) {
  if (!isOver(duel)) return gettext("Back to your duel with {name}");
  const { result } = sidesOf(duel)[0];
  if (result === "won") return gettext("Won against {name}");
  if (result === "lost") return gettext("Lost to {name}");
  return result ? gettext("Drew with {name}") : gettext("No result against {name}");
}

/** @param {Duel} duel */
function makeRow(duel) {
  const [own, rival] = sidesOf(duel);
  const words = withName(sentenceOf(duel), nameOf(rival));
  const unrated = duel.unrated === "held" ? gettext("Not yet") : gettext("Unrated");
  const change = make("bdi", {}, duel.unrated ? unrated : changeOf(own));
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, make("a", { href: `/room/${duel.code}/` }, ...words)),
    make("td", { className: "number" }, scoreOf(duel)),
    make("td", { className: "number" }, change),
  );
}

/** @param {HTMLElement} element */
export async function showOwnDuels(element) {
  const { ok, body } = await request("GET", "duels/");
  if (!ok) return;
  const { rating, duels } = body;
  element.hidden = duels.length === 0;
  part(element, "own-duels").replaceChildren(...duels.map(makeRow));
  part(element, "own-figures").hidden = !rating;
  if (!rating) return;
  const mark = rating.provisional ? badge(gettext("provisional")) : "";
  part(element, "own-rating").replaceChildren(`${rating.rating} `, mark);
  for (const scope of ["world", "country"])
    setText(part(element, `rank-${scope}`), rating[scope] ?? "–");
}
