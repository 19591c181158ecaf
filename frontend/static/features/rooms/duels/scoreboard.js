import { make } from "../../../lib/dom.js";
import { formatTime } from "../../../lib/format.js";
import { formatNumber, gettext } from "../../../lib/messages.js";
import { playerName } from "../../../lib/names.js";
import { changeOf, nameOf, sidesOf } from "./words.js";

/** @import { Duel, Side } from "./words.js" */

/** @param {string} text */
export const badge = (text) => make("span", { className: "badge" }, text);

/** @param {Side} side */
function ratingOf(side) {
  if (side.rating === null) return side.name === null ? [] : [gettext("Guest")];
  const change = make("bdi", { className: "rating-change", dir: "ltr" }, changeOf(side));
  const mark = side.provisional ? badge(gettext("provisional")) : "";
  return [`${side.new_rating ?? side.rating} `, change, " ", mark];
}

/** @param {Side["rounds"][number]} round */
function makeTime({ time, won }) {
  const words = time === null ? gettext("Out") : formatTime(time);
  return make("li", { className: won ? "won" : "" }, words);
}

/** @param {Side} side */
function makeRow(side) {
  const you = side.you ? badge(gettext("You")) : "";
  const rating = make("div", { className: "muted small" }, ...ratingOf(side));
  const times = make("ol", { className: "round-times small" }, ...side.rounds.map(makeTime));
  return make(
    "tr",
    { className: side.you ? "you" : "" },
    make("th", { scope: "row" }, playerName(nameOf(side)), " ", you, rating, times),
    make("td", { className: "number" }, formatNumber(side.wins)),
  );
}

/**
 * It goes with duel/scoreboard.html.
 * @type {(body: Element, duel: Duel) => void}
 */
export const showScore = (body, duel) => body.replaceChildren(...sidesOf(duel).map(makeRow));
