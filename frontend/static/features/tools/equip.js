/** The optional tools of Classic and Wrap. They go with parts/tools.html and parts/tool-bars.html. */

import { onClick, part } from "../../lib/dom.js";
import { offerCheckpoints } from "./checkpoints.js";
import { mayCopy, offerCopy } from "./copy.js";
import { showCues } from "./cues.js";
import { offerLens } from "./lens.js";
import { lockByDragging, lockOnLeaving } from "./locking.js";
import { offerLooks } from "./looks.js";
import { offerNotes } from "./notes.js";
import { offerShifting } from "./shifting.js";
import { offerTaps } from "./taps.js";

/**
 * @param {import("../../games/pipes/page.js").PipesPage} page
 * @param {import("../../shell/advice.js").Advice} advice
 * @param {Record<"tools" | "copy", HTMLDialogElement>} dialogs
 * @returns {() => void} opens the list of tools
 */
export function equip(page, advice, dialogs) {
  const list = dialogs.tools;
  const chooseTap = offerTaps(page, advice);
  /** @type {Record<string, () => void>} */
  const tools = {
    checkpoint: offerCheckpoints(page),
    shift: offerShifting(page),
    notes: () => chooseTap("note"),
    half: () => chooseTap("half"),
    copy: offerCopy(page, dialogs.copy),
  };
  for (const offer of [offerNotes, offerLens, showCues, lockByDragging, lockOnLeaving]) offer(page);
  offerLooks(page.stage, list);

  list.addEventListener("close", () => tools[list.returnValue]?.());
  const copySolved = part(page.element, "copy-solved");
  onClick(copySolved, tools.copy);
  page.whenOpened(() => copySolved.toggleAttribute("hidden", !mayCopy(page)));
  page.element.toggleAttribute("data-equipped", true);

  return () => {
    if (list.open) return;
    part(list, "shift-tool").hidden = !page.match?.game.board.wrap;
    part(list, "copy-tool").hidden = !mayCopy(page);
    list.returnValue = "";
    list.showModal();
  };
}
