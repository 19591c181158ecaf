/** The board as a link or a Net game ID. */

import { byId, onClick, setText } from "../../lib/dom.js";
import { admitHint } from "../teach/admit.js";

/** @import { PuzzlePage } from "../../shell/puzzle-page.js" */

/**
 * A daily attempt's board is everyone's puzzle. Once the day has closed, its practice can be copied.
 * @param {PuzzlePage} page
 */
export const mayCopy = ({ session }) => Boolean(session) && session?.slot !== "daily";

/** @param {PuzzlePage} page */
export async function showCopy(page) {
  const { session } = page;
  if (!session) return;
  const couldBeSolvedElsewhere = session.facts.table && !session.match.game.over;
  if (
    couldBeSolvedElsewhere &&
    !(await admitHint(page, "Copying the board counts as a hint.", "Copy it"))
  )
    return;
  const id = session.match.header.board ?? "";
  byId("board-id", HTMLInputElement).value = id;
  byId("board-link", HTMLInputElement).value = `${location.origin}/pipes/#${id}`;
  setText("copy-news", "");
  byId("copy", HTMLDialogElement).showModal();
}

for (const what of ["link", "id"]) {
  onClick(`copy-${what}`, async () => {
    const field = byId(`board-${what}`, HTMLInputElement);
    try {
      await navigator.clipboard.writeText(field.value);
      setText("copy-news", "Copied.");
    } catch {
      field.select();
      setText("copy-news", "The browser would not copy it. It is selected, so that you can.");
    }
  });
}
