/** After a solve: the deductions that lead from the dealt board to it, one at a time. */

import drawing from "../../draw/pipes.js";
import { onClick, part } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { deductions } from "../../rules/hint.js";
import { Pipes } from "../../rules/pipes.js";
import { explainInFull } from "./reasons.js";

/**
 * @param {import("../../games/pipes/page.js").PipesPage} page
 * @param {import("./spotlight.js").Spotlight} spotlight
 * @returns {() => void} starts at the first step
 */
export function offerShowHow(page, spotlight) {
  /** @type {ReturnType<typeof deductions>} */
  let steps = [];
  let shown = 0;
  /** @type {Pipes | null} */
  let position = null;
  let isShowing = false;
  const bar = part(page.element, "steps-bar");

  /** @param {number} index */
  const show = (index) => {
    if (!position || !steps[index]) return;
    shown = index;
    position.restart();
    for (const { cell, way } of steps.slice(0, index + 1)) {
      position.tiles[cell] = way;
      position.locked[cell] = true;
    }
    const step = steps[index];
    const gaps = { number: `${index + 1}`, total: `${steps.length}`, reason: explainInFull(step) };
    const words = () =>
      gettext("{number} of {total}, {place}. {reason}", {
        ...gaps,
        place: spotlight.place(step.cell),
      });
    spotlight.show(words, step);
    part(bar, "step-back").ariaDisabled = String(index === 0);
    part(bar, "step-on").ariaDisabled = String(index === steps.length - 1);
  };

  /** @param {boolean} teaching */
  const setTeaching = (teaching) => {
    isShowing = teaching;
    bar.hidden = !teaching;
    page.setTeaching(teaching);
  };

  onClick(part(bar, "step-back"), () => show(shown - 1));
  onClick(part(bar, "step-on"), () => show(shown + 1));
  onClick(part(bar, "steps-done"), () => {
    setTeaching(false);
    spotlight.clear();
    page.reclaimStage(drawing);
    page.cards.show("result");
  });
  page.opened.listen(() => isShowing && setTeaching(false));

  return () => {
    const { pipes: solved, match } = page;
    if (!solved || !match) return;
    steps = deductions(solved.board, solved.tiles);
    position = new Pipes(match.header);
    setTeaching(true);
    page.cards.show(null);
    page.stage.show(drawing, {
      game: position,
      moves: [],
      clock: { running: false },
      tick: () => 0,
    });
    show(0);
    part(bar, "step-on").focus();
  };
}
