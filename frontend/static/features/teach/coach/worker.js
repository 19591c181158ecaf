/** The coach's reasoning, off the main thread. */

import { costsOf, dealPractice, review } from "../../../rules/coach/review.js";

export const JOBS = { review, costsOf, dealPractice };

addEventListener("message", ({ data: { job, values } }) => {
  postMessage(/** @type {Record<string, Function>} */ (JOBS)[job](...values));
});
