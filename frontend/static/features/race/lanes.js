/** The two bars of race/lanes.html, and the words under them. */

import { byId, say, setText } from "../../lib/dom.js";
import { finalLanes, finishOf, leadOf, progressOf } from "./lead.js";

/**
 * @import { Match } from "../../shell/match.js"
 * @import { Playback } from "../../shell/playback.js"
 * @import { Game } from "../../rules/game.js"
 */

/** A change of lead is read out at most this often, so that it does not drown the game's own news. */
const QUIET_TIME = 8000;

/** @type {(match: Match, ghost: Playback, finished: Game) => void} */
export function followLanes(match, ghost, finished) {
  const target = finished.outcome();
  const { game, header, clock } = match;
  let [shown, saidSide, saidAt] = ["", 0, 0];

  function show() {
    const { side, words } = game.over
      ? finishOf(header.game, game.outcome(), target)
      : leadOf(header.game, game, ghost.game);
    const most = Math.max(target.score ?? 0, game.outcome().score ?? 0);
    /** @type {ReturnType<typeof finalLanes>} */
    const lanes = game.over
      ? finalLanes(header.game, [game, finished])
      : [game, ghost.game].map((runner) => progressOf(runner, most));
    for (const [index, lane] of ["mine", "theirs"].entries()) {
      const { amount, whole, figure, decider = "" } = lanes[index];
      Object.assign(byId(`lane-${lane}`), { max: whole, value: amount });
      setText(`figure-${lane}`, figure);
      setText(`decider-${lane}`, decider);
    }
    setText("lead", words);
    byId("lead").dataset.side = String(side);
    if (game.over || side === saidSide || clock.now() < saidAt + QUIET_TIME) return;
    [saidSide, saidAt] = [side, clock.now()];
    say(`${words}.`);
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
