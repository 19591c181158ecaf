/** The table of ratings, for the world or a country. It goes with duel/ratings.html. */

import { flag, offerCountries } from "../../../lib/countries.js";
import { make, onClick, part, setText } from "../../../lib/dom.js";
import { formatNumber, gettext } from "../../../lib/messages.js";
import { playerName } from "../../../lib/names.js";
import { request } from "../../../store/api.js";
import { reportName } from "./report.js";
import { badge } from "./scoreboard.js";

/**
 * @typedef {{rank: number, id: number, name: string, country: string, rating: number, provisional: boolean, mine: boolean}} Row
 */

const AT_ONCE = 25;

export class RatingsTable {
  /** Counts the requests, so that a slow answer does not overwrite a later one. */
  #latest = 0;
  #shown = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.country = part(element, "country", HTMLSelectElement);
    offerCountries(this.country, "");
    this.country.addEventListener("change", () => this.#read(0));
    onClick(part(element, "more"), () => this.#read(this.#shown));
    this.#read(0);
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
    const { rank, name, country, rating, provisional, mine } = row;
    const marks = [mine && gettext("you"), provisional && gettext("provisional")];
    const badges = marks.flatMap((mark) => (mark ? [" ", badge(mark)] : []));
    const who = [country && flag(country), " ", playerName(name), ...badges];
    return make(
      "tr",
      { className: mine ? "mine" : "" },
      make("td", { className: "rank" }, formatNumber(rank)),
      make("th", { scope: "row" }, ...who),
      make("td", { className: "number" }, `${rating}`),
      make("td", { className: "report" }, mine ? "" : this.#reportButton(row)),
    );
  }

  /** @param {Row} row */
  #reportButton({ id, name }) {
    const { content } = part(this.element, "report-icon", HTMLTemplateElement);
    const ariaLabel = gettext("Report {name}", { name });
    const button = make("button", { className: "quiet", ariaLabel }, content.cloneNode(true));
    onClick(button, async () => {
      const news = part(this.element, "table-news");
      setText(news, await reportName(`duels/ratings/${id}/`, name));
      if (news.textContent) news.scrollIntoView({ block: "nearest" });
    });
    return button;
  }
}
