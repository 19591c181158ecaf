import { make, onClick, oneAtATime, part, say } from "../../lib/dom.js";
import { request } from "../../store/api.js";
import { periodName } from "./periods.js";
import { tableRow } from "./rows.js";

/** @typedef {import("./rows.js").Row & {period: import("./periods.js").Period}} Winner */

/** Who won the periods before the one that is shown. Each leads to its whole table. */
export class Winners {
  #asked = 0;
  #table = "";
  #query = new URLSearchParams();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.rows = part(element, "winner-rows");
    this.earlier = part(element, "earlier");
    const showEarlier = async () => {
      const count = this.rows.children.length;
      await this.#add();
      this.rows.children[count]?.querySelector("a")?.focus();
    };
    onClick(this.earlier, oneAtATime(this.earlier, showEarlier));
  }

  /**
   * @param {string} table
   * @param {URLSearchParams} query
   */
  async show(table, query) {
    this.#asked++;
    [this.#table, this.#query] = [table, new URLSearchParams(query)];
    this.element.hidden = true;
    this.rows.replaceChildren();
    if (query.has("period")) await this.#add();
  }

  async #add() {
    const turn = this.#asked;
    const { ok, body } = await request(
      "GET",
      `leaderboards/${this.#table}/winners/?${this.#query}`,
    );
    if (turn !== this.#asked) return;
    if (!ok) return say(body.error);
    this.rows.append(...body.results.map(winnerRow));
    if (body.next) this.#query = new URL(body.next).searchParams;
    this.earlier.hidden = !body.next;
    this.element.hidden = !this.rows.children.length;
  }
}

/** @param {Winner} winner */
function winnerRow(winner) {
  const address = new URLSearchParams(location.search);
  address.set("date", winner.period.first_day);
  const link = make("a", { href: `?${address}` }, periodName(winner.period));
  const row = tableRow(winner);
  row.deleteCell(0);
  row.cells[0].prepend(make("div", { className: "period" }, link));
  return row;
}
