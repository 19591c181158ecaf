/** Leads the player through a board that teaches an idea, tile by tile. It is no hint. */

import { gettext } from "../../lib/messages.js";
import { nextHint } from "../../rules/hint.js";
import { IDEAS } from "./ideas.js";

/**
 * The idea is told, with the tiles that show it, for as long as its own tile is marked.
 * @param {import("../../games/pipes/page.js").PipesPage} page
 * @param {import("./spotlight.js").Spotlight} spotlight
 * @param {string} idea
 * @param {(advice: string) => string} frame puts more words round the advice
 */
export function guide(page, spotlight, idea, frame = (advice) => advice) {
  const { match } = page;
  if (!match) return;
  const { game } = match;
  const first = nextHint(game.board, game.board.tiles)?.cell;
  const point = () => {
    const hint = nextHint(game.board, game.tiles, game.locked);
    if (!hint || game.over) return spotlight.clear();
    const mark = { cell: hint.cell, isUnplaced: true };
    if (hint.reason === "lock")
      return spotlight.show(frame(gettext("Unlock the marked tile.")), mark);
    if (hint.cell === first) return spotlight.show(frame(IDEAS[idea]), { ...hint, ...mark });
    spotlight.show(frame(gettext("Good. Now turn the marked tile until it fits.")), mark);
  };
  match.moved.listen(point);
  point();
}
