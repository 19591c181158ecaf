import { part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { request } from "../../store/api.js";
import { tableRow } from "./rows.js";

/**
 * Fills parts/top-scores.html with a table's first rows.
 * @param {HTMLElement} element
 * @param {string} table
 */
export async function showTop(element, table) {
  const { ok, body } = await request("GET", `leaderboards/${table}/?limit=5`);
  /** @type {import("./rows.js").Row[]} */
  const rows = ok ? body.results : [];
  part(element, "rows").replaceChildren(...rows.map(tableRow));
  const news = ok
    ? gettext("No scores yet. First place is free.")
    : gettext("The tables need a connection. The games do not.");
  setText(part(element, "news"), rows.length ? "" : news);
}
