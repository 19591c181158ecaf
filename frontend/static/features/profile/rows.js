/** The rows of the profile's two tables. */

import { make } from "../../lib/dom.js";
import { formatResult, tableTitle } from "../../lib/format.js";
import { resultOf } from "../../store/records.js";
import { average } from "./progress.js";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @type {(content: Node | string) => HTMLElement} */
const cell = (content) => make("td", { className: "number" }, content);

/** @type {(table: string, result: number | null | undefined) => string} */
function figure(table, result) {
  if (result === undefined) return "–";
  if (result === null) return "None";
  // Turns are few, so their average keeps a decimal.
  const scale = table.startsWith("connect-") ? 10 : 1;
  return formatResult(table, Math.round(result * scale) / scale);
}

/** @param {import("./progress.js").Progress} progress */
export function bestRow({ table, best, results }) {
  const figures = [best ?? undefined, average(table, results, 5), average(table, results, 12)];
  const title = make("th", { scope: "row" }, tableTitle(table));
  return make("tr", {}, title, ...figures.map((result) => cell(figure(table, result))));
}

/** @param {import("../../store/records.js").Played} played */
function resultWords({ table, outcome }) {
  const result = resultOf(table, outcome);
  if (result !== null) return formatResult(table, result);
  if (!outcome || outcome.status === "unsolved") return "Unfinished";
  return outcome.hinted ? "Hinted" : "Lost";
}

/** @param {import("../../store/records.js").Played} played */
export function historyRow(played) {
  const title = tableTitle(played.table);
  const when = Number.isFinite(played.at) ? DATE.format(played.at) : "";
  const link = { href: `/runs/${played.id}/`, ariaLabel: `Watch ${title}, ${when}` };
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, title, make("time", { className: "muted small" }, when)),
    cell(resultWords(played)),
    cell(make("a", link, "Watch")),
  );
}
