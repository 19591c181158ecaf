/** A hint in three presses: where to look, why, and then the move itself. */

import { part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { nextHint } from "../../rules/hint.js";
import { admitHint } from "../../shell/admit-hint.js";
import { explainInFull } from "./reasons.js";

const COST = gettext("This game will not be ranked, and will not count for your best.");

/**
 * @param {import("../../games/pipes/page.js").PipesPage} page
 * @param {import("./spotlight.js").Spotlight} spotlight
 * @returns {() => Promise<void>} one press of the button
 */
export function offerHints(page, spotlight) {
  /** @type {import("../../rules/hint.js").Hint | null} */
  let hint = null;
  let explained = false;
  const label = part(page.element, "hint-label");

  // Any move may have made the hint untrue.
  page.changed.listen(() => {
    if (!hint) return;
    hint = null;
    setText(label, gettext("Hint"));
    spotlight.clear();
  });

  return async () => {
    const game = page.pipes;
    if (!game || game.over) return;
    if (!hint) {
      if (!(await admitHint(page, COST, gettext("Give me a hint")))) return;
      hint = nextHint(game.board, game.tiles, game.locked);
      explained = false;
      if (!hint) return;
      const { cell } = hint;
      const words = () =>
        gettext("Look at the marked tile: {place}.", { place: spotlight.place(cell) });
      spotlight.show(words, { cell });
      setText(label, gettext("Why?"));
    } else if (!explained) {
      explained = true;
      spotlight.show(explainInFull(hint), hint);
      // Translators: A button: make the move that the hint shows.
      setText(label, gettext("Do it"));
    } else {
      for (const [kind, cell] of hint.moves) page.play(kind, cell);
    }
  };
}
