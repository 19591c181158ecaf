/** What can be shown and said of any game, from its outcome alone. */

import { part, setText } from "../../lib/dom.js";
import { formatClock, formatTime } from "../../lib/format.js";
import { gettext, ngettext } from "../../lib/messages.js";

/**
 * @import { Game } from "../../rules/game.js"
 * @import { GamePage, Wording } from "../../shell/game-page.js"
 */

/** @type {(kit: import("../../shell/games.js").Kit) => Wording<Game>} */
export const plainWording = ({ drawing }) => ({
  name: gettext("Board"),
  describe: drawing.describe ?? (() => () => gettext("cell")),
  summarise(game) {
    const { status, time, score } = game.outcome();
    const [title, clock] = [gettext("Finished"), formatTime(time)];
    if (score !== undefined) {
      const figure = ngettext("{count} point", "{count} points", score);
      return { title, figure, detail: gettext("in {time}", { time: clock }), won: score > 0 };
    }
    const won = status === "solved";
    return { title, figure: clock, detail: won ? gettext("Solved") : gettext("Not solved"), won };
  },
});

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
