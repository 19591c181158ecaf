import { narrowOptions, optionsOf, tableOf } from "../../games/pipes/options.js";
import { offerCountries } from "../../lib/countries.js";
import { fillForm, part, readForm } from "../../lib/dom.js";
import { Signal } from "../../lib/signal.js";
import { pageOfTable, readTable, tableKinds, tableName } from "../../rules/tables.js";
import { request } from "../../store/api.js";

/** The form in which a table and a country are chosen. Its `mode` is the slot of the table's games. */
export class TableChoice {
  changed = new Signal();
  /** By the server's clock, once a day's table has been chosen. */
  #today = "";

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.countries = part(form, "country", HTMLSelectElement);
    this.day = part(form, "day", HTMLInputElement);
    form.addEventListener("change", () => this.#complete().then(() => this.changed.send()));
    form.addEventListener("submit", (event) => event.preventDefault());
  }

  /**
   * Chooses what an address asks for, as far as the form offers it.
   * @param {URLSearchParams} address
   */
  async follow(address) {
    const table = address.get("table")?.trim().toLowerCase() ?? "";
    const key = readTable(table);
    fillForm(this.form, { mode: table });
    fillForm(this.form, optionsOf(table));
    if (key) fillForm(this.form, { mode: key.kind.slot, [key.kind.slot]: table });
    this.day.value = key?.period ?? "";
    const country = address.get("country")?.trim().toUpperCase() ?? "";
    await Promise.all([offerCountries(this.countries, country), this.#complete()]);
  }

  read() {
    const table = this.#table();
    const day = readTable(table)?.period;
    const practice = day && day < this.#today ? `?practice=${day}` : "";
    const { value: country, text: region } = this.countries.selectedOptions[0];
    return { table, country, region, playAt: pageOfTable(table) + practice };
  }

  #table() {
    const options = readForm(this.form);
    const kind = this.#kindByDay();
    // A game with only a few tables lists them, in a group of its slot's name.
    if (!kind) return options[options.mode] ?? tableOf(options);
    const only = Object.entries(kind.options).map(([option, [choice]]) => [option, choice]);
    const key = { game: kind.game, options: Object.fromEntries(only), period: this.day.value };
    return tableName(key) ?? kind.slot;
  }

  /** The chosen kind of table, if it has one for each day. */
  #kindByDay() {
    const { mode } = readForm(this.form);
    return tableKinds().find(({ slot, period }) => slot === mode && period === "day");
  }

  /** Offers the fields that the chosen mode has. The server's date decides which day is today. */
  async #complete() {
    narrowOptions(this.form);
    if (this.#kindByDay()) {
      this.#today ||=
        (await request("GET", "daily/")).body.date ?? new Date().toISOString().slice(0, 10);
      this.day.value ||= this.#today;
    }
    part(this.form, "day-field").hidden = !this.#kindByDay();
  }
}
