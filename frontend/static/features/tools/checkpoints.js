/** Mark the position, try an idea, then go back or keep it. */

import { byId, onClick, say, setText } from "../../lib/dom.js";
import { onKeys } from "./keys.js";

/**
 * @param {import("../../shell/puzzle-page.js").PuzzlePage} page
 * @returns {() => void} sets a checkpoint
 */
export function offerCheckpoints(page) {
  const bar = byId("checkpoint-bar");
  const mark = () => page.play("mark") && say("Checkpoint set.");
  const back = () => page.play("back");
  const keep = () => page.play("keep") && say("Kept.");
  onKeys(page, { c: mark, b: back, k: keep });
  onClick("go-back", back);
  onClick("keep", keep);
  page.whenChanged(() => {
    const open = page.pipes?.over ? 0 : (page.pipes?.checkpoints.length ?? 0);
    if (!open && bar.contains(document.activeElement)) page.grid.focus();
    bar.hidden = !open;
    setText("checkpoint-count", open > 1 ? `Trying ${open} ideas` : "Trying an idea");
  });
  return mark;
}
