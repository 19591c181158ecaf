import drawing from "../../draw/pipes.js";
import { oneAtATime, part } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { newHeader } from "../../rules/definitions.js";
import { Pipes } from "../../rules/pipes.js";
import { GUEST, page as visit } from "../../store/api.js";
import { saves, storage } from "../../store/device.js";
import { nameLevel } from "./words.js";

export const isNewcomer = () =>
  visit.owner === GUEST && !storage.readList("journey").length && !saves.read("journey");

/**
 * Tells a newcomer the aim over the first board, so that nothing waits for the teacher's code.
 * @param {import("./page.js").JourneyPage} page
 * @param {import("./levels.js").Level} level
 * @param {() => Promise<unknown>} setOut
 */
export function welcome(page, level, setOut) {
  page.level = level;
  page.showBackdrop(Pipes, { ...newHeader("pipes", { board: level.board }), moves: [] }, drawing);
  const aim = gettext("Turn the tiles until every pipe is joined to the brass pump.");
  const start = oneAtATime(part(page.element, "start"), setOut);
  page.showMenu(nameLevel(level.number), aim, gettext("Start"), start);
}
