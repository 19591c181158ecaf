import { onClick, part } from "../../lib/dom.js";
import { historyRow } from "./rows.js";

/** @import { Played } from "../../store/records.js" */

const ROWS_AT_ONCE = 20;

/** The table of a player's games, newest first, which grows on request. */
export class HistoryList {
  /** @type {Played[]} */
  #newestFirst = [];
  #wanted = ROWS_AT_ONCE;

  /**
   * @param {HTMLElement} element
   * @param {import("./entering.js").HistoryEntries} entries
   */
  constructor(element, entries) {
    this.entries = entries;
    this.rows = part(element, "history-rows");
    this.more = part(element, "more");
    onClick(this.more, () => {
      const from = this.#wanted;
      this.#wanted += ROWS_AT_ONCE;
      const [first] = this.#addRows(from);
      first.tabIndex = -1;
      first.focus();
    });
  }

  /** @param {Played[]} history oldest first */
  show(history) {
    this.#newestFirst = history.toReversed();
    this.rows.replaceChildren();
    this.#addRows(0);
  }

  /** @param {number} from */
  #addRows(from) {
    const added = this.#newestFirst
      .slice(from, this.#wanted)
      .map((played) => this.entries.equip(historyRow(played), played));
    this.rows.append(...added);
    this.more.hidden = this.#newestFirst.length <= this.#wanted;
    return added;
  }
}
