/** A past day's board. It is played on the device alone, so it changes no table or streak. */

import { byId, onClick } from "../../lib/dom.js";
import { localGame } from "../../shell/new-game.js";
import { request } from "../../store/api.js";
import { saves } from "../../store/device.js";
import { formatDay } from "./words.js";

const SLOT = "daily-practice";
const TITLE = "Practice";

/**
 * @param {import("./page.js").DailyPage} page
 * @param {string} day as the address has it
 */
export function practise(page, day) {
  let board = "";
  const isDay = /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day));
  const note = isDay ? `Practice on the board of ${formatDay(day)}.` : "";
  const id = `practice-${day}`;

  async function fetchBoard() {
    const { ok, status, body } = await request("GET", `daily/${day}/board/`);
    board = body.board;
    const unfinished = saves.read(SLOT);
    if (unfinished?.id === id && !unfinished.over && page.resume(SLOT)) {
      board = unfinished.replay.board ?? "";
    } else if (ok) {
      const news = "Practice leaves the tables and your streak alone.";
      page.showMenu({ day, title: TITLE, news, button: "start" });
    } else {
      const button = status === 404 ? undefined : "retry";
      page.showMenu({ day, title: TITLE, news: body.error, button });
    }
  }

  function start() {
    saves.setAside(SLOT);
    page.begin(SLOT, { ...localGame({ game: "pipes", board }, null, note), id });
  }

  onClick("start", start);
  onClick("again", start);
  onClick("retry", fetchBoard);
  saves.replaced.listen((slot) => slot === SLOT && page.session && fetchBoard());
  page.saved.offerInMenu(SLOT);
  // The game that was restored may be another day's.
  page.saved.picked.listen(() =>
    location.assign(`?practice=${saves.read(SLOT)?.id.replace("practice-", "")}`),
  );
  byId("again").hidden = false;
  page.offerToday(true);
  if (isDay) fetchBoard();
  else
    page.showMenu({ title: TITLE, news: "That address names no day. Pick one in the calendar." });
}
