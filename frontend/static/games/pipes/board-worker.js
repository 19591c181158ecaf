/** Deals and solves large boards off the main thread. */

import { catalogue } from "../../lib/messages.js";
import { dealGraded } from "../../rules/grade.js";
import { openBoard } from "../../rules/open.js";

addEventListener("message", ({ data }) => {
  // A worker has no page to read its language from.
  Object.assign(catalogue, data.catalogue);
  try {
    postMessage(data.deal ? dealGraded(data.deal) : openBoard(data.text));
  } catch (error) {
    postMessage({ error: /** @type {Error} */ (error).message });
  }
});
