/** The board as a link or a Net game ID. */

import { onClick, part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { slotOf } from "../../rules/definitions.js";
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

  return async () => {
    const { session } = page;
    if (!session) return;
    const couldBeSolvedElsewhere = session.facts.table && !session.match.game.over;
    if (couldBeSolvedElsewhere && !(await admitHint(page, COST, gettext("Copy it")))) return;
    const { board = "" } = session.match.header;
    id.value = board;
    link.value = `${location.origin}/pipes/#${board}`;
    setText(news, "");
    dialog.showModal();
  };
}
