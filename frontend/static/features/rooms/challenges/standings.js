import { make, part, setText } from "../../../lib/dom.js";
import { gettext } from "../../../lib/messages.js";
import { playerName } from "../../../lib/names.js";
import { placeMark } from "../places.js";
import { reportName } from "../report.js";
import { REMARKS, resultWords } from "./words.js";

/** @import { Challenge, Row } from "./challenge.js" */

/**
 * @param {HTMLElement} element
 * @param {Challenge} challenge
 * @param {(name: string) => HTMLElement} flagButton makes the button that reports a name
 */
export function showStandings(element, challenge, flagButton) {
  /** The server calls a result new only once, and it stays so until the page is left. */
  const fresh = new Set();
  let shown = "";

  /** @param {Row} row */
  async function report({ number, name }) {
    const news = await reportName(name, `${challenge.path}players/${number}/`);
    setText(part(element, "report-news"), news);
  }

  /** @type {(game: string, row: Row) => HTMLElement} */
  function makeRow(game, row) {
    const mark = row.you ? gettext("You") : fresh.has(row.number) && gettext("New");
    const badge = mark ? make("span", { className: "badge" }, mark) : "";
    const remark = row.remark && make("small", { className: "muted" }, REMARKS[row.remark]);
    const flag = Object.assign(flagButton(row.name), { onclick: () => report(row) });
    return make(
      "tr",
      { className: row.you ? "you" : "" },
      make("td", {}, placeMark(row.rank)),
      make("th", { scope: "row" }, playerName(row.name), " ", badge, remark),
      make("td", { className: "number" }, resultWords(game, row)),
      make("td", {}, row.you ? "" : flag),
    );
  }

  challenge.changed.listen(({ game, standings }) => {
    for (const row of standings) if (row.new) fresh.add(row.number);
    // New rows would take the focus from a button.
    const text = JSON.stringify(standings.map((row) => ({ ...row, new: fresh.has(row.number) })));
    if (text === shown) return;
    shown = text;
    part(element, "rows").replaceChildren(...standings.map((row) => makeRow(game, row)));
  });
}
