import { GamePicker } from "../../games/pipes/picker.js";
import { offerCountries } from "../../lib/countries.js";
import { fillForm, part, readForm } from "../../lib/dom.js";
import { Signal } from "../../lib/signal.js";
import { pageOfTable, readTable, tableKinds, tableName } from "../../rules/tables.js";
import { request } from "../../store/api.js";

/** @param {string} day */
function mondayOf(day) {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
  return date.toJSON()?.slice(0, 10) ?? "";
}

/** The form in which a table, its period and a country are chosen. */
export class TableChoice {
  changed = new Signal();
  /** The code of the group whose tables these are, if any. */
  group = "";
  /** By the server's clock, once a period's table has been chosen. */
  #today = "";
  /** A day of the past period that an address asked for, until another period is chosen. */
  #date = "";

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.picker = new GamePicker(form);
    this.countries = part(form, "country", HTMLSelectElement);
    this.day = part(form, "day", HTMLInputElement);
    part(form, "periods").addEventListener("change", () => {
      this.#date = "";
    });
    form.addEventListener("change", () => this.#complete().then(() => this.changed.send()));
    form.addEventListener("submit", (event) => event.preventDefault());
  }

  /**
   * Chooses what an address asks for, as far as the form offers it.
   * @param {URLSearchParams} address
   */
  async follow(address) {
    const table = address.get("table")?.trim().toLowerCase() ?? "";
    this.picker.fill({ mode: table });
    this.picker.choose(table);
    this.day.value = readTable(table)?.period ?? "";
    fillForm(this.form, { period: address.get("period")?.trim().toLowerCase() });
    this.#date = address.get("date")?.trim() ?? "";
    const country = address.get("country")?.trim().toUpperCase() ?? "";
    await Promise.all([offerCountries(this.countries, country), this.#complete()]);
  }

  read() {
    const series = this.#series();
    const period = this.#startOf(this.day.value);
    const options = { series: series?.slot };
    const table = series
      ? (tableName({ game: series.game, options, period }) ?? series.slot)
      : this.picker.table;
    const isPast = series && period && period < this.#startOf(this.#today);
    const practice = isPast ? `?practice=${period}` : "";
    const { value: country, text: region } = this.countries.selectedOptions[0];
    const { period: span } = readForm(this.form);
    const narrowing = Object.entries({ country, period: span, date: span && this.#date });
    const query = new URLSearchParams(narrowing.filter(([, value]) => value));
    return { table, query, region, playAt: pageOfTable(table) + practice };
  }

  /** The chosen kind of table, if it has one for each period. */
  #series() {
    const { mode } = this.picker;
    return tableKinds().find(({ slot, period }) => slot === mode && period);
  }

  /** @param {string} day */
  #startOf(day) {
    return this.#series()?.period === "week" ? mondayOf(day) : day;
  }

  /** Offers the day, if the chosen mode has one. The server's date decides which is today. */
  async #complete() {
    if (this.#series()) {
      this.#today ||=
        (await request("GET", "daily/")).body.date ?? new Date().toISOString().slice(0, 10);
      this.day.value ||= this.#today;
    }
    const period = this.#series()?.period;
    part(this.form, "periods", HTMLFieldSetElement).disabled = Boolean(period);
    part(this.form, "day-field").hidden = !period;
    part(this.form, "day-label").hidden = period !== "day";
    part(this.form, "week-label").hidden = period !== "week";
  }
}
