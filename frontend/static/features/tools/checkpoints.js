/** Mark the position, try an idea, then go back or keep it. */

import { onClick, part, say, setText } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { onKeys } from "./keys.js";

/**
 * @param {import("../../games/pipes/page.js").PipesPage} page
 * @returns {() => void} sets a checkpoint
 */
export function offerCheckpoints(page) {
  const bar = part(page.element, "checkpoint-bar");
  const mark = () => page.play("mark") && say(gettext("Checkpoint set."));
  const back = () => page.play("back");
  // Translators: The moves since a checkpoint were kept.
  const keep = () => page.play("keep") && say(gettext("Kept."));
  onKeys(page, { c: mark, b: back, k: keep });
  onClick(part(bar, "go-back"), back);
  onClick(part(bar, "keep"), keep);
  page.whenChanged(() => {
    const open = page.pipes?.over ? 0 : (page.pipes?.checkpoints.length ?? 0);
    if (!open && bar.contains(document.activeElement)) page.grid.focus();
    bar.hidden = !open;
    setText(
      part(bar, "checkpoint-count"),
      ngettext("Trying an idea", "Trying {count} ideas", open),
    );
  });
  return mark;
}
