/** The rows of the profile's two tables. */

import { make } from "../../lib/dom.js";
import { gettext, language, pgettext } from "../../lib/messages.js";
import { formatResult, orderOf, tableTitle } from "../../rules/tables.js";
import { levelOfGame } from "../../store/level-games.js";
import { resultOf } from "../../store/records.js";
import { average, titleOf } from "./progress.js";

const DATE = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @type {(content: Node | string) => HTMLElement} */
const cell = (content) => make("td", { className: "number" }, content);

/** @type {(table: string, result: number | null | undefined) => string} */
function figure(table, result) {
  if (result === undefined) return "–";
  if (result === null) return pgettext("average", "None");
  // Turns are few, so their average keeps a decimal.
  const scale = orderOf(table) === "turns" ? 10 : 1;
  return formatResult(table, Math.round(result * scale) / scale);
}

/** @param {import("./progress.js").Progress} progress */
export function bestRow({ table, best, results }) {
  const figures = [best ?? undefined, average(table, results, 5), average(table, results, 12)];
  const title = make("th", { scope: "row" }, titleOf(table));
  return make("tr", {}, title, ...figures.map((result) => cell(figure(table, result))));
}

/** @param {import("../../store/records.js").Played} played */
function resultWords({ table, outcome }) {
  const result = resultOf(table, outcome);
  if (result !== null) return formatResult(table, result);
  if (!outcome || outcome.status === "unsolved") return gettext("Unfinished");
  return outcome.hinted ? gettext("Hinted") : gettext("Lost");
}

/** @param {import("../../store/records.js").Played} played */
export function namePlayed({ id, table, at }) {
  const number = levelOfGame(id);
  return {
    title: number ? gettext("Journey, level {number}", { number }) : tableTitle(table),
    when: Number.isFinite(at) ? DATE.format(at) : "",
  };
}

/** @param {import("../../store/records.js").Played} played */
export function historyRow(played) {
  const { title, when } = namePlayed(played);
  const link = {
    href: `/runs/${played.id}/`,
    ariaLabel: gettext("Watch {title}, {when}", { title, when }),
  };
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, title, make("time", { className: "muted small" }, when)),
    cell(resultWords(played)),
    cell(make("a", link, gettext("Watch"))),
  );
}
