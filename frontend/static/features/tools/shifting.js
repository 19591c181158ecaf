/** Shifts the view of a wrapping board, to bring what lies across an edge into the middle. */

import { part } from "../../lib/dom.js";
import { onKeys } from "./keys.js";

/** @type {Record<string, [number, number]>} */
const STEPS = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

/**
 * @param {import("../../games/pipes/page.js").PipesPage} page
 * @returns {() => void} shows or hides the buttons
 */
export function offerShifting(page) {
  const { stage } = page;
  const bar = part(page.element, "shifting");
  let isShown = false;
  /** @param {boolean} shown */
  const show = (shown) => {
    isShown = shown;
    bar.hidden = !shown;
  };
  /** @param {string} key */
  const shift = (key) => {
    if (!page.pipes?.board.wrap) return;
    stage.shift = [stage.shift[0] + STEPS[key][0], stage.shift[1] + STEPS[key][1]];
    stage.refit();
  };
  onKeys(page, Object.fromEntries(Object.keys(STEPS).map((key) => [key, () => shift(key)])));
  for (const button of bar.querySelectorAll("button")) {
    button.addEventListener("click", () => shift(button.dataset.shift ?? ""));
  }
  page.opened.listen(() => show(false));
  return () => show(!isShown);
}
