/** Deals and solves large boards off the main thread. */

import { dealGraded } from "../../rules/grade.js";
import { openBoard } from "../../rules/open.js";

addEventListener("message", ({ data }) => {
  try {
    postMessage(data.deal ? dealGraded(data.deal) : openBoard(data.text));
  } catch (error) {
    postMessage({ error: /** @type {Error} */ (error).message });
  }
});
