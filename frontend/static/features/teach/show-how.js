/** After a solve: the deductions that lead from the dealt board to it, one at a time. */

import drawing from "../../draw/pipes.js";
import { byId, onClick } from "../../lib/dom.js";
import { deductions } from "../../rules/hint.js";
import { Pipes } from "../../rules/pipes.js";
import { explainInFull } from "./reasons.js";

/**
 * @param {import("../../shell/puzzle-page.js").PuzzlePage} page
 * @param {import("./spotlight.js").Spotlight} spotlight
 * @returns {() => void} starts at the first step
 */
export function offerShowHow(page, spotlight) {
  /** @type {ReturnType<typeof deductions>} */
  let steps = [];
  let shown = 0;
  /** @type {Pipes | null} */
  let position = null;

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
    const where = () => `${index + 1} of ${steps.length}, ${spotlight.place(step.cell)}.`;
    spotlight.show(() => `${where()} ${explainInFull(step)}`, step);
    byId("step-back").ariaDisabled = String(index === 0);
    byId("step-on").ariaDisabled = String(index === steps.length - 1);
  };

  /** @param {boolean} teaching */
  const setTeaching = (teaching) => {
    byId("steps-bar").hidden = !teaching;
    byId("game").toggleAttribute("data-teaching", teaching);
  };

  onClick("step-back", () => show(shown - 1));
  onClick("step-on", () => show(shown + 1));
  onClick("steps-done", () => {
    setTeaching(false);
    spotlight.clear();
    page.redress(drawing);
    page.cards.show("result");
  });
  page.opened.listen(() => byId("steps-bar").hidden || setTeaching(false));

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
    byId("step-on").focus();
  };
}
