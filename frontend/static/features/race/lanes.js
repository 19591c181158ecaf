/** The two bars of race/lanes.html, and the words under them. */

import { part, say, setText } from "../../lib/dom.js";
import { pgettext } from "../../lib/messages.js";
import { finalLanes, finishOf, leadOf } from "./lead.js";

/**
 * @import { Match } from "../../shell/match.js"
 * @import { Playback } from "../../shell/playback.js"
 * @import { Loaded } from "../../shell/replays/recording.js"
 * @import { Lane } from "./lead.js"
 */

/** A change of lead is read out at most this often, so that it does not drown the game's own news. */
const QUIET_TIME = 8000;

/** @param {string} headline */
export const sayHeadline = (headline) => say(pgettext("read out", "{headline}.", { headline }));

/** @type {(element: HTMLElement, match: Match, ghost: Playback, recording: Loaded) => void} */
export function followLanes(element, match, ghost, { commentary, finished, outcome: target }) {
  const { game, clock } = match;
  const lead = part(element, "lead");
  let [shown, saidSide, saidAt] = ["", 0, 0];

  function show() {
    const { side, words } = game.over
      ? finishOf(commentary.order, game.outcome(), target, commentary.margin)
      : leadOf(commentary, game, ghost.game);
    const most = Math.max(target.score ?? 0, game.outcome().score ?? 0);
    const [mine, theirs] = game.over
      ? finalLanes(commentary, [game, finished])
      : [game, ghost.game].map((runner) => commentary.progress(runner, most));
    showLane(element, "mine", mine);
    showLane(element, "theirs", theirs);
    setText(lead, words);
    lead.dataset.side = String(side);
    if (game.over || side === saidSide || clock.now() < saidAt + QUIET_TIME) return;
    [saidSide, saidAt] = [side, clock.now()];
    sayHeadline(words);
  }

  // A match ticks at every frame, and the figures change only with a move or the liquid.
  match.ticked.listen(() => {
    const state = String([
      match.moves.length,
      game.time,
      game.over,
      ghost.moves.length,
      ghost.game.time,
    ]);
    if (state !== shown) show();
    shown = state;
  });
  show();
}

/** @type {(element: HTMLElement, whose: "mine" | "theirs", lane: Lane) => void} */
function showLane(element, whose, { amount, whole, figure, decider = "" }) {
  Object.assign(part(element, `lane-${whose}`), { max: whole, value: amount });
  setText(part(element, `figure-${whose}`), figure);
  setText(part(element, `decider-${whose}`), decider);
}
