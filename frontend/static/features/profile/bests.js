import { part, setText } from "../../lib/dom.js";
import { chart } from "./chart.js";
import { titleOf } from "./progress.js";
import { bestRow } from "./rows.js";

/** @import { Progress } from "./progress.js" */

/** The table of bests and averages, and the chart of one of its games. */
export class Bests {
  /** @type {Progress[]} */
  #all = [];

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.choice = part(element, "chart-table", HTMLSelectElement);
    this.choice.addEventListener("change", () => this.#showChart());
  }

  /** @param {Progress[]} all */
  show(all) {
    this.#all = all;
    part(this.element, "best-rows").replaceChildren(...all.map(bestRow));
    const chosen = this.choice.value || all.find(({ results }) => results.length > 1)?.table;
    this.choice.replaceChildren(
      ...all.map(({ table }) => new Option(titleOf(table), table, false, table === chosen)),
    );
    if (all.length) this.#showChart();
  }

  #showChart() {
    const { parts, words } = chart(this.#all[this.choice.selectedIndex]);
    part(this.element, "chart").replaceChildren(...parts);
    setText(part(this.element, "chart-words"), words);
  }
}
