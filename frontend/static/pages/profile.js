/** The profile: the same for a guest and an account, and from the device alone when offline. */

import { chart } from "../features/profile/chart.js";
import { HistoryEntries } from "../features/profile/entering.js";
import { offerIdentity } from "../features/profile/identity.js";
import { joinHistory, progressOf } from "../features/profile/progress.js";
import { bestRow, historyRow } from "../features/profile/rows.js";
import { flag } from "../lib/countries.js";
import { byId, onClick, setText } from "../lib/dom.js";
import { tableTitle } from "../lib/format.js";
import { playerName } from "../lib/names.js";
import { cookie, request } from "../store/api.js";
import { preferences, records, syncHistory } from "../store/device.js";

const PATIENCE = 4000;
const ROWS_AT_ONCE = 20;

const synced = Promise.race([syncHistory(true), new Promise((done) => setTimeout(done, PATIENCE))]);
const [me, runs, verified] = await Promise.all(
  ["me/", "me/runs/", "me/entries/"].map((path) => request("GET", path, undefined, PATIENCE)),
);
await synced;
const readHistory = () => joinHistory(records.history, runs.ok ? runs.body : []);
let history = readHistory();
const chartTable = byId("chart-table", HTMLSelectElement);
const entries = new HistoryEntries(
  verified.ok ? verified.body : [],
  byId("entry-dialog", HTMLDialogElement),
);

/** @param {{name: string, country: string}} player */
function showName({ name, country }) {
  if (name) byId("name").replaceChildren(playerName(name), country ? flag(country) : "");
}

function showPlayer() {
  const registered = me.ok ? me.body.registered : !!cookie("owner");
  const known = { name: preferences.get("name", ""), country: preferences.get("country", "") };
  const player = me.ok ? me.body : { registered, ...known };
  showName(player);
  offerIdentity(byId("identity", HTMLFormElement), player, showName);
  byId("account").hidden = !registered;
  byId("guest").hidden = registered;
  byId("unreached").hidden = runs.ok;
  if (!registered) setText("delete", "Delete my data");
}

function showProgress() {
  const all = progressOf(history, records.bests);
  const hasPlayed = all.length + history.length > 0;
  byId("empty").hidden = hasPlayed;
  byId("played").hidden = !hasPlayed;
  byId("best-rows").replaceChildren(...all.map(bestRow));

  const chosen = chartTable.value || all.find(({ results }) => results.length > 1)?.table;
  chartTable.replaceChildren(
    ...all.map(({ table }) => new Option(tableTitle(table), table, false, table === chosen)),
  );
  if (all.length === 0) return;
  const { parts, words } = chart(all[chartTable.selectedIndex]);
  byId("chart").replaceChildren(...parts);
  setText("chart-words", words);
}

function showMoreHistory() {
  const rows = byId("history-rows");
  const unshown = history.slice(0, history.length - rows.childElementCount);
  const added = unshown
    .slice(-ROWS_AT_ONCE)
    .reverse()
    .map((played) => entries.equip(historyRow(played), played.run ?? played.id));
  rows.append(...added);
  byId("more").hidden = unshown.length <= ROWS_AT_ONCE;
  return added;
}

/** Another device may have played, or a slow answer may have come. */
function followHistory() {
  const latest = readHistory();
  if (JSON.stringify(latest) === JSON.stringify(history)) return;
  history = latest;
  const rows = byId("history-rows");
  const shown = Math.min(rows.childElementCount, history.length);
  rows.replaceChildren();
  do showMoreHistory();
  while (rows.childElementCount < shown);
  showProgress();
}

showPlayer();
showProgress();
showMoreHistory();
byId("profile").hidden = false;

records.changed.listen(followHistory);
records.improved.listen(showProgress);
chartTable.addEventListener("change", showProgress);
onClick("more", () => Object.assign(showMoreHistory()[0], { tabIndex: -1 }).focus());
