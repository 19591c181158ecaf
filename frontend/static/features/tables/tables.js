/** The chosen table, a page at a time. It goes with the template leaderboard.html. */

import { make, onClick, part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { mayPause, tableTitle } from "../../rules/tables.js";
import { request } from "../../store/api.js";
import { reportButton } from "./report-button.js";
import { tableRow } from "./rows.js";

/** @import { Row } from "./rows.js" */

const PAGE_LENGTH = 25;

/** @type {(row: Row) => HTMLTableRowElement} */
function reportableRow(row) {
  const line = tableRow(row);
  const button = row.mine ? "" : reportButton(row.run, row.name);
  line.append(make("td", { className: "report" }, button));
  return line;
}

/**
 * @param {HTMLElement} element
 * @param {import("./choice.js").TableChoice} choice
 */
export async function showTables(element, choice) {
  const left = history.state ?? {};
  const title = part(element, "table-title");
  /** Where each page up to the next one starts. @type {string[]} */
  let cursors = left.cursors ?? [];
  let shownPage = 0;
  let asked = 0;

  async function showPage(number = 0) {
    const turn = ++asked;
    const { table, country, region, playAt } = choice.read();
    const query = new URLSearchParams(country ? { country } : {});
    // The page and the way to it stay with the address, for a reload and for Back.
    const place = { page: number, cursors: cursors.slice(0, number + 1) };
    history.replaceState(place, "", `?table=${table}${country && "&"}${query}`);
    query.set("limit", String(PAGE_LENGTH));
    if (number) query.set("cursor", cursors[number]);
    part(element, "play", HTMLAnchorElement).href = playAt;
    part(element, "pauses").hidden = !mayPause(table);
    const answer = await request("GET", `leaderboards/${table}/?${query}`);
    if (turn !== asked) return;
    setText(title, gettext("{table} · {region}", { table: tableTitle(table), region }));
    showRows(answer);
    showPager(number, answer.body.next);
  }

  /** @param {import("../../store/api.js").Answer} answer */
  function showRows({ ok, body }) {
    /** @type {Row[]} */
    const rows = ok ? body.results : [];
    const elsewhere = ok && body.me && !rows.some(({ run }) => run === body.me.run);
    part(element, "rows").replaceChildren(...rows.map(reportableRow));
    part(element, "own-row").replaceChildren(...(elsewhere ? [reportableRow(body.me)] : []));
    const news = rows.length ? "" : gettext("No scores yet. Play a game, and take first place.");
    setText(part(element, "table-news"), ok ? news : body.error);
    part(element, "retry").hidden = ok;
  }

  /** @type {(number: number, next?: string | null) => void} */
  function showPager(number, next) {
    shownPage = number;
    cursors = cursors.slice(0, number + 1);
    if (next) cursors[number + 1] = new URL(next).searchParams.get("cursor") ?? "";
    part(element, "previous").ariaDisabled = String(number === 0);
    part(element, "next").ariaDisabled = String(!next);
    part(element, "pages").hidden = number === 0 && !next;
  }

  /** @param {number} number */
  async function turnTo(number) {
    await showPage(number);
    title.focus({ preventScroll: true });
    title.scrollIntoView();
  }

  choice.changed.listen(() => showPage());
  onClick(part(element, "retry"), () => showPage(shownPage));
  onClick(part(element, "previous"), () => shownPage > 0 && turnTo(shownPage - 1));
  onClick(part(element, "next"), () => cursors[shownPage + 1] && turnTo(shownPage + 1));
  // The rows come too late for the browser to put the reader back among them.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a"))
      history.replaceState({ ...history.state, scroll: scrollY }, "");
  });

  await choice.follow(new URLSearchParams(location.search));
  await showPage(left.page);
  if (left.scroll) scrollTo(0, left.scroll);
}
