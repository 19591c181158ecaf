/** Deals and solves large boards off the main thread. */

import { dealGraded } from "../../rules/grade.js";
import { openBoard } from "../../rules/open.js";

addEventListener("message", ({ data }) => {
  try {
    postMessage("text" in data ? openBoard(data.text) : dealGraded(data));
  } catch (error) {
    postMessage({ error: /** @type {Error} */ (error).message });
  }
});
