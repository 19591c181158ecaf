/** The table of ratings, for the world or a country. It goes with duel/ratings.html. */

import { flag, offerCountries } from "../../../lib/countries.js";
import { make, onClick, part, setText } from "../../../lib/dom.js";
import { formatNumber, gettext, pgettext } from "../../../lib/messages.js";
import { playerName } from "../../../lib/names.js";
import { request } from "../../../store/api.js";
import { reportName } from "../report.js";
import { badge } from "./scoreboard.js";

/**
 * @typedef {{rank: number, id: number, name: string, country: string, page: string | null, rating: number, provisional: boolean, mine: boolean}} Row
 */

const AT_ONCE = 25;

export class RatingsTable {
  /** Counts the requests, so that a slow answer does not overwrite a later one. */
  #latest = 0;
  #shown = 0;
  #isReporting = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.country = part(element, "country", HTMLSelectElement);
    offerCountries(this.country, "");
    this.country.addEventListener("change", () => this.#read(0));
    onClick(part(element, "more"), () => this.#read(this.#shown));
    onClick(part(element, "reporting"), () => this.#toggleReporting());
    this.#read(0);
  }

  #toggleReporting() {
    this.#isReporting = !this.#isReporting;
    part(this.element, "reporting").ariaPressed = String(this.#isReporting);
    const buttons = part(this.element, "rows").querySelectorAll("button");
    for (const button of buttons) button.hidden = !this.#isReporting;
    buttons[0]?.focus();
  }

  /** @param {number} skipped the rows that are on the page already */
  async #read(skipped) {
    const { element } = this;
    const turn = ++this.#latest;
    const query = `country=${this.country.value}&cursor=${skipped}&limit=${AT_ONCE}`;
    const { ok, body } = await request("GET", `duels/ratings/?${query}`);
    if (turn !== this.#latest) return;
    /** @type {{results?: Row[], me?: Row | null}} */
    const { results = [], me } = body;
    const rows = part(element, "rows");
    if (!skipped) rows.replaceChildren();
    rows.append(...results.map((row) => this.#makeRow(row)));
    this.#shown = skipped + results.length;
    const below = me && me.rank > this.#shown ? [this.#makeRow(me)] : [];
    part(element, "own-row").replaceChildren(...below);
    part(element, "more").hidden = ok ? !body.next : !skipped;
    const empty = this.#shown ? "" : gettext("Nobody here has a rating yet.");
    setText(part(element, "table-news"), ok ? empty : body.error);
  }

  /** @param {Row} row */
  #makeRow(row) {
    const { rank, name, country, page, rating, provisional, mine } = row;
    const marks = [mine && gettext("you"), provisional && gettext("provisional")];
    const badges = marks.flatMap((mark) => (mark ? [" ", badge(mark)] : []));
    const named = page ? make("a", { href: page }, playerName(name)) : playerName(name);
    const who = [
      country && flag(country),
      " ",
      named,
      ...badges,
      mine ? "" : this.#reportButton(row),
    ];
    return make(
      "tr",
      { className: mine ? "mine" : "" },
      make("td", { className: "rank" }, formatNumber(rank)),
      make("th", { scope: "row" }, ...who),
      make("td", { className: "number" }, `${rating}`),
    );
  }

  /** @param {Row} row */
  #reportButton({ id, name }) {
    const ariaLabel = gettext("Report {name}", { name });
    const button = make(
      "button",
      { className: "quiet small", ariaLabel, hidden: !this.#isReporting },
      pgettext("verb", "Report"),
    );
    onClick(button, async () => {
      const news = part(this.element, "table-news");
      setText(news, await reportName(name, `duels/ratings/${id}/`));
      if (news.textContent) news.scrollIntoView({ block: "nearest" });
    });
    return button;
  }
}
