/** The optional tools of Classic and Wrap. They go with parts/tools.html and parts/tool-bars.html. */

import { byId, onClick } from "../../lib/dom.js";
import { offerCheckpoints } from "./checkpoints.js";
import { mayCopy, showCopy } from "./copy.js";
import { showCues } from "./cues.js";
import { offerLens } from "./lens.js";
import { lockByDragging, lockOnLeaving } from "./locking.js";
import { offerNotes } from "./notes.js";
import { offerShifting } from "./shifting.js";

/** @import { PuzzlePage } from "../../shell/puzzle-page.js" */

/** @type {Record<string, string>} */
const TAP_ADVICE = {
  note: "Tap near an edge for “pipe”, again for “no pipe”, and again to clear it.",
  half: "A tap now makes a half turn.",
};

/** @param {PuzzlePage} page */
export function equip(page) {
  const dialog = byId("tools", HTMLDialogElement);
  const tapAdvice = new Text();
  /** @param {string} kind */
  const chooseTap = (kind) => {
    page.setTapKind(kind);
    tapAdvice.data = `${TAP_ADVICE[kind]} Choose “Turn” to stop.`;
    byId("advice").replaceChildren(tapAdvice);
  };
  // No button shows these kinds of tap, so they last only as long as their advice is to be seen.
  new MutationObserver(() => {
    if (page.tapKind in TAP_ADVICE && !tapAdvice.isConnected) page.setTapKind("cw");
  }).observe(byId("advice"), { childList: true });
  /** @type {Record<string, () => void>} */
  const tools = {
    checkpoint: offerCheckpoints(page),
    shift: offerShifting(page),
    notes: () => chooseTap("note"),
    half: () => chooseTap("half"),
    copy: () => showCopy(page),
  };
  for (const offer of [offerNotes, offerLens, showCues, lockByDragging, lockOnLeaving]) offer(page);

  onClick("open-tools", () => {
    byId("shift-tool").hidden = !page.match?.game.board.wrap;
    byId("copy-tool").hidden = !mayCopy(page);
    dialog.returnValue = "";
    dialog.showModal();
  });
  onClick("copy-solved", tools.copy);
  page.whenOpened(() => byId("copy-solved").toggleAttribute("hidden", !mayCopy(page)));
  dialog.addEventListener("close", () => tools[dialog.returnValue]?.());
  onClick("taps", () => page.tapKind in TAP_ADVICE || tapAdvice.remove());
  byId("game").toggleAttribute("data-equipped", true);
}
