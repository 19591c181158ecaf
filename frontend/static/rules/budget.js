import { gettext } from "../lib/messages.js";
import { ReplayError } from "./game.js";

export class TooHardError extends ReplayError {}

/** Counts steps of work, so that no board can keep the solver busy for long. */
export class Budget {
  /** @param {number} steps */
  constructor(steps) {
    this.left = steps;
  }

  /** @param {number} steps */
  spend(steps) {
    this.left -= steps;
    if (this.left < 0)
      throw new TooHardError(gettext("The board is too hard for the solver's step budget."));
  }
}
