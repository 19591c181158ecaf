/** A score table's rows, for the tables page and the home page. */

import { flag } from "../../lib/countries.js";
import { make } from "../../lib/dom.js";
import { formatTime } from "../../lib/format.js";
import { formatNumber, gettext } from "../../lib/messages.js";
import { playerName } from "../../lib/names.js";

/**
 * @typedef {object} Row
 * @property {number} rank
 * @property {string} name
 * @property {string} country
 * @property {number | null} score
 * @property {number} time
 * @property {number} [scored_at] which parts equal scores
 * @property {string} run
 * @property {boolean} registered
 * @property {string | null} page the address of its public page
 * @property {boolean} marked
 * @property {boolean} mine
 */

/** @type {(row: Row) => HTMLTableRowElement} */
export function tableRow(row) {
  const { rank, name, country, score, time, run, registered, page, marked, mine } = row;
  const badges = [
    mine && gettext("you"),
    registered && gettext("✓ registered"),
    marked && gettext("paused or offline"),
  ]
    .filter((label) => label !== false)
    .flatMap((label) => [" ", make("span", { className: "badge" }, label)]);
  const result = score === null ? formatTime(time) : formatNumber(score);
  const watch = make(
    "a",
    { href: `/runs/${run}/`, ariaLabel: gettext("{result}: watch {name}", { result, name }) },
    result,
  );
  const tieBreak = make("div", { className: "muted small" }, formatTime(row.scored_at ?? 0));
  const named = page ? make("a", { href: page }, playerName(name)) : playerName(name);
  return make(
    "tr",
    { className: mine ? "mine" : "" },
    make("td", { className: "rank" }, formatNumber(rank)),
    make("th", { scope: "row" }, flag(country), " ", named, ...badges),
    make("td", { className: "number" }, watch, row.scored_at ? tieBreak : ""),
  );
}
