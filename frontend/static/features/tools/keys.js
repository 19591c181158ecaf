import { isElsewhere, keyName } from "../../lib/dom.js";

/**
 * Gives keys a meaning while a Classic or Wrap game has the focus.
 * @param {import("../../games/pipes/page.js").PipesPage} page
 * @param {Record<string, () => unknown>} actions by the key's name in lower case
 */
export function onKeys(page, actions) {
  page.element.addEventListener("keydown", (event) => {
    const action = actions[keyName(event)];
    if (!action || isElsewhere(event) || !page.pipes || page.cards.current) return;
    event.preventDefault();
    action();
  });
}
