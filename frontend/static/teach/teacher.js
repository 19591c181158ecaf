/** Everything that teaches, in one module for the page to load when it is first asked for. */

import { offerHints } from "./hints.js";
import { offerLesson } from "./lesson.js";
import { offerShowHow } from "./show-how.js";
import { Spotlight } from "./spotlight.js";

/** @param {import("../play/puzzle-page.js").PuzzlePage} page */
export function makeTeacher(page) {
  const spotlight = new Spotlight(page);
  return {
    hint: offerHints(page, spotlight),
    showHow: offerShowHow(page, spotlight),
    lesson: offerLesson(page, spotlight),
  };
}
