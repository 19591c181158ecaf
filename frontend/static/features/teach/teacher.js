/** Everything that teaches, in one module for the page to load when it is first asked for. */

import { ReplayError } from "../../rules/game.js";
import { guide } from "./guide.js";
import { offerHints } from "./hints.js";
import { offerLesson } from "./lesson.js";
import { offerShowHow } from "./show-how.js";
import { Spotlight } from "./spotlight.js";

/**
 * @param {import("../../games/pipes/page.js").PipesPage} page
 * @param {import("../../shell/advice.js").Advice} advice
 */
export function makeTeacher(page, advice) {
  const spotlight = new Spotlight(page, advice);
  /** A board from elsewhere can use up the solver's budget. @param {() => unknown} action */
  const withinBudget = (action) => async () => {
    try {
      await action();
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      spotlight.show(error.message);
    }
  };
  return {
    hint: withinBudget(offerHints(page, spotlight)),
    showHow: withinBudget(offerShowHow(page, spotlight)),
    guide: (/** @type {string} */ idea) => guide(page, spotlight, idea),
    lesson: offerLesson(page, spotlight),
  };
}
