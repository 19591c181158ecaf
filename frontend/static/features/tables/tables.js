/** The chosen table, a page at a time. It goes with parts/tables.html. */

import { onClick, part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { mayPause, tableTitle } from "../../rules/tables.js";
import { request } from "../../store/api.js";
import { periodEnd, periodName } from "./periods.js";
import { reportButton } from "./report-button.js";
import { tableRow } from "./rows.js";
import { Winners } from "./winners.js";

/** @import { Row } from "./rows.js" */

const PAGE_LENGTH = 25;

/** @type {(row: Row) => HTMLTableRowElement} */
function reportableRow(row) {
  const line = tableRow(row);
  if (!row.mine) line.cells[1].append(reportButton(row.run, row.name));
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
  const winners = new Winners(part(element, "winners"));
  /** The rows that are shown, and the reader's own if it is elsewhere. @type {Row[][]} */
  let shown = [[], []];
  let isReporting = false;

  async function showPage(number = 0) {
    const turn = ++asked;
    const { table, query, region, playAt } = choice.read();
    // The page and the way to it stay with the address, for a reload and for Back.
    const place = { page: number, cursors: cursors.slice(0, number + 1) };
    history.replaceState(place, "", `?${new URLSearchParams([["table", table], ...query])}`);
    if (choice.group) query.set("group", choice.group);
    winners.show(table, query);
    query.set("limit", String(PAGE_LENGTH));
    if (number) query.set("cursor", cursors[number]);
    part(element, "play", HTMLAnchorElement).href = playAt;
    part(element, "pauses").hidden = !mayPause(table);
    const answer = await request("GET", `leaderboards/${table}/?${query}`);
    if (turn !== asked) return;
    showTitle({ table: tableTitle(table), region }, answer.body.period);
    showRows(answer);
    showPager(number, answer.body.next);
  }

  /** @type {(gaps: Record<string, string>, period?: import("./periods.js").Period) => void} */
  function showTitle(gaps, period) {
    const words = period
      ? gettext("{table} · {region} · {period}", { ...gaps, period: periodName(period) })
      : gettext("{table} · {region}", gaps);
    setText(title, words);
    const textContent = period?.is_present ? periodEnd(period) : "";
    Object.assign(part(element, "period-end"), { textContent, hidden: !textContent });
  }

  function drawRows() {
    const [rows, own] = shown.map((some) => some.map(isReporting ? reportableRow : tableRow));
    part(element, "rows").replaceChildren(...rows);
    part(element, "own-row").replaceChildren(...own);
    part(element, "reporting").ariaPressed = String(isReporting);
    part(element, "reporting").hidden = shown[0].every(({ mine }) => mine);
  }

  /** @param {import("../../store/api.js").Answer} answer */
  function showRows({ ok, body }) {
    /** @type {Row[]} */
    const rows = ok ? body.results : [];
    const elsewhere = ok && body.me && !rows.some(({ run }) => run === body.me.run);
    shown = [rows, elsewhere ? [body.me] : []];
    drawRows();
    const none =
      body.period?.is_present === false
        ? gettext("No game was entered in this period.")
        : gettext("No scores yet. Play a game, and take first place.");
    const news = rows.length ? "" : none;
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
  onClick(part(element, "reporting"), () => {
    isReporting = !isReporting;
    drawRows();
    part(element, "rows").querySelector("button")?.focus();
  });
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
  return { refresh: () => showPage(shownPage) };
}
