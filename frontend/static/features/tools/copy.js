/** The board as a link, a game ID or a hexapipes file. */

import { make, onClick, part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { slotOf } from "../../rules/definitions.js";
import { ReplayError } from "../../rules/game.js";
import { SQUARE } from "../../rules/tiling.js";
import { admitHint } from "../../shell/admit-hint.js";

/** @import { PipesPage } from "../../games/pipes/page.js" */

const COST = gettext(
  "Copying the board counts as a hint. This game will not be ranked, and will not count for your best.",
);

/**
 * A daily attempt's board is everyone's puzzle. Once the day has closed, its practice can be copied.
 * @param {PipesPage} page
 */
export const mayCopy = ({ session }) => Boolean(session) && !slotOf(session?.slot)?.secret;

/**
 * @param {PipesPage} page
 * @param {HTMLDialogElement} dialog
 * @returns {() => Promise<void>} opens the dialog
 */
export function offerCopy(page, dialog) {
  const news = part(dialog, "copy-news");
  const link = part(dialog, "board-link", HTMLInputElement);
  const id = part(dialog, "board-id", HTMLInputElement);

  /** @param {HTMLInputElement} field */
  async function copy(field) {
    try {
      await navigator.clipboard.writeText(field.value);
      setText(news, gettext("Copied."));
    } catch {
      field.select();
      setText(news, gettext("The browser would not copy it. It is selected, so that you can."));
    }
  }

  onClick(part(dialog, "copy-link"), () => copy(link));
  onClick(part(dialog, "copy-id"), () => copy(id));
  onClick(part(dialog, "save-hexapipes"), async () => {
    const { board } = page.match?.game ?? {};
    if (!board) return;
    try {
      const { toHexapipes } = await import("../../rules/hexapipes.js");
      const file = new Blob([JSON.stringify(toHexapipes(board))], { type: "application/json" });
      const download = `${board.grid}-${board.width}x${board.height}.json`;
      make("a", { href: URL.createObjectURL(file), download }).click();
    } catch (error) {
      const unloaded = gettext("The file could not be made. Check your connection.");
      setText(news, error instanceof ReplayError ? error.message : unloaded);
    }
  });

  return async () => {
    const { session } = page;
    if (!session) return;
    const couldBeSolvedElsewhere = session.facts.table && !session.match.game.over;
    if (couldBeSolvedElsewhere && !(await admitHint(page, COST, gettext("Copy it")))) return;
    const { board = "" } = session.match.header;
    const isForNet = session.match.game.board.grid === SQUARE;
    setText(part(dialog, "id-label"), isForNet ? gettext("Net game ID") : gettext("Game ID"));
    id.value = board;
    link.value = `${location.origin}/pipes/#${board}`;
    setText(news, "");
    dialog.showModal();
  };
}
