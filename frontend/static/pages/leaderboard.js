import { reportButton } from "../features/tables/report-button.js";
import { tableRow } from "../features/tables/rows.js";
import { narrowOptions, optionsOf, tableOf } from "../games/pipes/options.js";
import { offerCountries } from "../lib/countries.js";
import { byId, fillForm, make, onClick, readForm, setText } from "../lib/dom.js";
import { tableTitle } from "../lib/format.js";
import { request } from "../store/api.js";

/** @import { Row } from "../features/tables/rows.js" */

const PAGE_LENGTH = 25;

const form = byId("choice", HTMLFormElement);
const countries = byId("country", HTMLSelectElement);
const day = byId("day", HTMLInputElement);
/** Where each page up to the next one starts. @type {string[]} */
let cursors = [];
let shownPage = 0;
let asked = 0;
/** By the server's clock, once a daily's table has been chosen. */
let today = "";

function chosenTable() {
  narrowOptions(form);
  const options = readForm(form);
  const { mode } = options;
  byId("day-field").hidden = mode !== "daily";
  // A game with only a few tables lists them, in a group of its name.
  return mode === "daily" ? `daily-${day.value}` : (options[mode] ?? tableOf(options));
}

async function showPage(number = 0) {
  const [table, country, turn] = [chosenTable(), countries.value, ++asked];
  const query = new URLSearchParams(country ? { country } : {});
  // The page and the way to it stay with the address, for a reload and for Back.
  const place = { page: number, cursors: cursors.slice(0, number + 1) };
  history.replaceState(place, "", `?table=${table}${country && "&"}${query}`);
  query.set("limit", String(PAGE_LENGTH));
  if (number) query.set("cursor", cursors[number]);
  byId("play", HTMLAnchorElement).href = playAddress(table);
  const { ok, body } = await request("GET", `leaderboards/${table}/?${query}`);
  if (turn !== asked) return;

  /** @type {Row[]} */
  const rows = ok ? body.results : [];
  const elsewhere = ok && body.me && !rows.some(({ run }) => run === body.me.run);
  setText("table-title", `${tableTitle(table)} · ${countries.selectedOptions[0].text}`);
  byId("rows").replaceChildren(...rows.map((row) => reportableRow(row)));
  byId("own-row").replaceChildren(...(elsewhere ? [reportableRow(body.me)] : []));
  setText(
    "table-news",
    ok ? (rows.length ? "" : "No scores yet. Play a game, and take first place.") : body.error,
  );
  byId("retry").hidden = ok;

  shownPage = number;
  cursors = cursors.slice(0, number + 1);
  if (body.next) cursors[number + 1] = new URL(body.next).searchParams.get("cursor") ?? "";
  byId("previous").ariaDisabled = String(number === 0);
  byId("next").ariaDisabled = String(!body.next);
  byId("pages").hidden = number === 0 && !body.next;
}

/** @param {number} number */
async function turnTo(number) {
  await showPage(number);
  const title = byId("table-title");
  title.focus({ preventScroll: true });
  title.scrollIntoView();
}

/** @type {(row: Row) => HTMLTableRowElement} */
function reportableRow(row) {
  const line = tableRow(row);
  const button = row.mine ? "" : reportButton(row.run, row.name);
  line.append(make("td", { className: "report" }, button));
  return line;
}

/** @param {string} table */
function playAddress(table) {
  const mode = /** @type {HTMLInputElement} */ (form.querySelector("[name=mode]:checked"));
  if (mode.value === "rush") return `/rush/?mode=${table.replace("rush-", "")}`;
  if (mode.value === "daily")
    return day.value && day.value < today ? `/daily/?practice=${day.value}` : "/daily/";
  /** @type {HTMLElement | null} */
  const listed = form.querySelector(`[data-page][value="${table}"]`);
  return listed?.dataset.page ?? `/pipes/?${new URLSearchParams(optionsOf(table))}`;
}

/** The server's date decides which day is today. */
async function fillDay() {
  if (readForm(form).mode !== "daily") return;
  today ||= (await request("GET", "daily/")).body.date ?? new Date().toISOString().slice(0, 10);
  day.value ||= today;
}

form.addEventListener("change", () => fillDay().then(() => showPage()));
form.addEventListener("submit", (event) => event.preventDefault());
onClick("retry", () => showPage(shownPage));
onClick("previous", () => shownPage > 0 && turnTo(shownPage - 1));
onClick("next", () => cursors[shownPage + 1] && turnTo(shownPage + 1));
// The rows come too late for the browser to put the reader back among them.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a"))
    history.replaceState({ ...history.state, scroll: scrollY }, "");
});

const left = history.state ?? {};
const address = new URLSearchParams(location.search);
const table = address.get("table")?.trim().toLowerCase() ?? "";
fillForm(form, { ...optionsOf(table), [table.split("-")[0]]: table });
day.value = table.replace("daily-", "").match(/^\d{4}-\d\d-\d\d$/)?.[0] ?? "";
narrowOptions(form);
await Promise.all([
  offerCountries(countries, address.get("country")?.trim().toUpperCase() ?? ""),
  fillDay(),
]);
cursors = left.cursors ?? [];
await showPage(left.page);
if (left.scroll) scrollTo(0, left.scroll);
