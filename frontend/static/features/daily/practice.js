/** A past day's or week's board. It is played on the device alone, so it changes no table or streak. */

import { onClick, part } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { fillGaps, pageOfSave, slotOf } from "../../rules/definitions.js";
import { localGame } from "../../shell/new-game.js";
import { addNoteWords } from "../../shell/notes.js";
import { request } from "../../store/api.js";
import { saves } from "../../store/device.js";
import { formatDay } from "./words.js";

// Translators: A noun: an unranked game on a past board.
const TITLE = gettext("Practice");

addNoteWords({
  "practice-day": ({ day }) => gettext("Practice on the board of {day}.", { day: formatDay(day) }),
});

/**
 * @param {import("./page.js").DailyPage} page
 * @param {string} day as the address has it
 */
export function practise(page, day) {
  let board = "";
  const isDay = /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day));
  const slot = `${page.series.name}-practice`;
  const id = fillGaps(slotOf(slot)?.ids ?? "", { day });

  async function fetchBoard() {
    const { ok, status, body } = await request("GET", `${page.series.name}/${day}/board/`);
    board = body.board;
    const unfinished = saves.read(slot);
    if (unfinished?.id === id && !unfinished.over && page.resume(slot)) {
      board = unfinished.replay.board ?? "";
    } else if (ok) {
      const news = gettext("Practice leaves the tables and your streak alone.");
      page.showMenu({ day, title: TITLE, news, button: "start" });
    } else {
      const button = status === 404 ? undefined : "retry";
      page.showMenu({ day, title: TITLE, news: body.error, button });
    }
  }

  function start() {
    saves.setAside(slot);
    page.begin(slot, {
      ...localGame({ game: "pipes", board }, null, { code: "practice-day", day }),
      id,
    });
  }

  onClick(part(page.element, "start"), start);
  onClick(part(page.element, "again"), start);
  onClick(part(page.element, "retry"), fetchBoard);
  saves.replaced.listen((changed) => changed === slot && page.session && fetchBoard());
  page.saved.offerInMenu(slot);
  // The game that was restored may be another day's.
  page.saved.picked.listen(() => location.assign(pageOfSave(slot, saves.read(slot) ?? { id })));
  part(page.element, "again").hidden = false;
  page.offerToday(true);
  if (isDay) fetchBoard();
  else
    page.showMenu({
      title: TITLE,
      news: gettext("That address names no day. Pick one in the calendar."),
    });
}
