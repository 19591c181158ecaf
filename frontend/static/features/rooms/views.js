import { part } from "../../lib/dom.js";

/**
 * Turns a page to its board, or away from it.
 * @param {HTMLElement} element
 * @param {HTMLElement} lobby what is shown in the board's place
 * @param {boolean} isAtBoard
 */
export function turnPage(element, lobby, isAtBoard) {
  element.toggleAttribute("data-at-board", isAtBoard);
  lobby.hidden = isAtBoard;
  // Nothing may lie over a board that is about to come.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  scrollTo(0, 0);
  if (!isAtBoard) part(element, "headline").focus({ preventScroll: true });
}
