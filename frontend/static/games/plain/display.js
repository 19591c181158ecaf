/** What can be shown and said of any game, from its outcome alone. */

import { part, setText } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext } from "../../lib/messages.js";
import { commentaryOf } from "../../shell/replays/commentary.js";

/**
 * @import { Game } from "../../rules/game.js"
 * @import { GamePage, Wording } from "../../shell/game-page.js"
 */

/** @type {(loaded: Parameters<typeof commentaryOf>[0]) => Wording<Game>} */
export function plainWording(loaded) {
  const { describe, result } = commentaryOf(loaded);
  return {
    name: gettext("Board"),
    describe,
    summarise(game) {
      const outcome = game.outcome();
      const won = outcome.status === "solved" || Boolean(outcome.score);
      return { ...result(outcome), title: gettext("Finished"), won };
    },
  };
}

/**
 * Keeps the time and the count of moves up to date.
 * @param {GamePage<Game>} page
 */
export function displayPlain(page) {
  page.opened.listen(({ match }) => {
    const update = () => {
      const { game, clock, moves } = match;
      setText(part(page.element, "time"), formatClock(game.over ? game.time : clock.now()));
      setText(part(page.element, "count"), moves.length);
    };
    match.ticked.listen(update);
    update();
  });
}
