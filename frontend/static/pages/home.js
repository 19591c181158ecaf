import { showDailyCard } from "../features/daily/home-card.js";
import { showcase } from "../features/home/showcase.js";
import { tableRow } from "../features/tables/rows.js";
import { byId, make, setText } from "../lib/dom.js";
import { formatClock, tableTitle } from "../lib/format.js";
import { resume } from "../rules/replay.js";
import { request } from "../store/api.js";
import { saves } from "../store/device.js";

/** Where each slot's game goes on. The daily has a card of its own. */
const SLOT_PAGES = {
  rush: "/rush/",
  classic: "/pipes/?mode=classic",
  wrap: "/pipes/?mode=wrap",
  flow: "/pipes/?mode=flow",
  custom: "/pipes/?mode=custom",
  connect: "/connect/",
};

/** @param {string} slot */
function unfinishedSave(slot) {
  const save = saves.read(slot);
  if (!save?.replay.moves.length) return null;
  // Pipe Rush runs on while its page is closed.
  const away = slot === "rush" ? Date.now() - (save.savedAt ?? 0) : 0;
  try {
    return resume(save.replay, save.clock + away).over ? null : save;
  } catch {
    return null;
  }
}

function showUnfinished() {
  const links = Object.entries(SLOT_PAGES).flatMap(([slot, href]) => {
    const save = unfinishedSave(slot);
    if (!save) return [];
    const time = slot === "connect" ? "" : ` · ${formatClock(save.clock)}`;
    return make(
      "a",
      { className: "button", href },
      save.table ? tableTitle(save.table) : "Practice",
      time,
    );
  });
  byId("unfinished").hidden = !links.length;
  byId("unfinished-games").replaceChildren(...links);
}

/** @param {string} table */
async function showTop(table) {
  const { ok, body } = await request("GET", `leaderboards/${table}/?limit=5`);
  /** @type {import("../features/tables/rows.js").Row[]} */
  const rows = ok ? body.results : [];
  byId(`top-${table}`).replaceChildren(...rows.map(tableRow));
  const news = ok
    ? "No scores yet. First place is free."
    : "The tables need a connection. The games do not.";
  setText(`news-${table}`, rows.length ? "" : news);
}

for (const game of ["rush", "pipes", "connect"]) showcase(byId(`picture-${game}`), game);
showDailyCard();
showUnfinished();
saves.replaced.listen(showUnfinished);
addEventListener("pageshow", showUnfinished);
for (const table of ["rush-classic", "classic-6"]) showTop(table);
