/** What Flow adds to the Pipes page: the water's countdown, its news, and the ways to lose. */

import { say } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { Flow } from "../../rules/flow.js";
import { feel } from "../../shell/feedback.js";

/**
 * @import { Grid } from "../../board/grid.js"
 * @import { Signal } from "../../lib/signal.js"
 */

/** @param {object} game */
export const isFlow = (game) => game instanceof Flow;

/** @param {Flow} game */
export function summariseLoss(game) {
  const [title, detail] =
    game.outcome().status === "leaked"
      ? [gettext("Leak"), gettext("The water reached an open end, marked on the board.")]
      : [gettext("Sealed in"), gettext("The water had nowhere left to go, with tiles still dry.")];
  return { title, detail, cell: game.leaks()[0]?.cell ?? game.front[0] };
}

/**
 * @param {Flow} game
 * @param {number} now
 */
export function countDown({ over, front, nextFill }, now) {
  if (over) return null;
  return {
    label: front.length ? gettext("Next step") : gettext("Flow in"),
    figure: gettext("{seconds} s", { seconds: Math.ceil((nextFill - now) / 1000) }),
  };
}

/**
 * Lets the player feel and hear each step of the water.
 * @type {(game: Flow, ticked: Signal, grid: Grid) => void}
 */
export function followWater(game, ticked, grid) {
  let { nextFill } = game;
  ticked.listen(() => {
    if (game.nextFill === nextFill || game.over) return;
    nextFill = game.nextFill;
    grid.relabel();
    feel("fill");
    const leaks = game.leaks().length;
    if (!leaks) return;
    say(
      ngettext(
        "The water is heading for {count} open end.",
        "The water is heading for {count} open ends.",
        leaks,
      ),
    );
  });
}
