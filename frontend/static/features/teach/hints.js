/** A hint in three presses: where to look, why, and then the move itself. */

import { byId, setText } from "../../lib/dom.js";
import { nextHint } from "../../rules/hint.js";
import { admitHint } from "./admit.js";
import { explainInFull } from "./reasons.js";

/**
 * @param {import("../../shell/puzzle-page.js").PuzzlePage} page
 * @param {import("./spotlight.js").Spotlight} spotlight
 * @returns {() => Promise<void>} one press of the button
 */
export function offerHints(page, spotlight) {
  /** @type {import("../../rules/hint.js").Hint | null} */
  let hint = null;
  let explained = false;

  // Any move may have made the hint untrue.
  page.changed.listen(() => {
    if (!hint) return;
    hint = null;
    setText("hint-label", "Hint");
    byId("game").toggleAttribute("data-hinting", false);
    spotlight.clear();
  });

  return async () => {
    const game = page.pipes;
    if (!game || game.over) return;
    if (!hint) {
      if (!(await admitHint(page, "", "Give me a hint"))) return;
      hint = nextHint(game.board, game.tiles, game.locked);
      explained = false;
      if (!hint) return;
      const { cell } = hint;
      spotlight.show(() => `Look at the marked tile: ${spotlight.place(cell)}.`, { cell });
      setText("hint-label", "Why?");
      byId("game").toggleAttribute("data-hinting", true);
    } else if (!explained) {
      explained = true;
      spotlight.show(explainInFull(hint), hint);
      setText("hint-label", "Do it");
    } else {
      for (const [kind, cell] of hint.moves) page.play(kind, cell);
    }
  };
}
