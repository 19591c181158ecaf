import { part, say } from "../../../lib/dom.js";
import { formatNumber, gettext } from "../../../lib/messages.js";
import { countJoined } from "../../../shell/turning-words.js";
import { Bar } from "../race.js";
import { everyMoment } from "../time-left.js";
import { senderOf } from "./challenge.js";
import { resultWords } from "./words.js";

/**
 * @import { Seat } from "../seat.js"
 * @import { Challenge, Pace } from "./challenge.js"
 */

/** The twin of `measure` in rooms/progress.py. @param {any} game */
function amountOf(game) {
  if (game.board && game.tiles) return countJoined(game).joined;
  const { score, status } = game.outcome();
  return score ?? Number(status === "solved");
}

/** @type {(pace: Pace, time: number) => number} */
const amountAt = ({ steps }, time) => steps.findLast(([moment]) => moment <= time)?.[1] ?? 0;

/**
 * The player's bar beside the sender's, which moves as their game did. It never shows a tile.
 * @type {(element: HTMLElement, challenge: Challenge, seat: Seat) => void}
 */
export function showGhost(element, challenge, seat) {
  const [own, ghost] = [new Bar(), new Bar()];
  part(element, "rivals").replaceChildren(own.element, ghost.element);
  let [amount, wasOver] = [0, false];
  seat.page.changed.listen(({ game }) => {
    amount = amountOf(game);
  });

  everyMoment(() => {
    const [{ state }, { match }] = [challenge, seat.page];
    if (!state || !match || !seat.isPlaying) return;
    const [{ pace, game }, sender] = [state, senderOf(state)];
    // A score also grows between moves.
    if (!pace.whole) amount = amountOf(match.game);
    const time = match.game.over ? match.game.time : match.clock.now();
    const whole = pace.whole || Math.max(1, amount, amountAt(pace, Infinity));
    /** @type {(name: string, reached: number) => import("../running-order.js").Runner} */
    const runner = (name, reached) => {
      const figure = pace.whole ? `${reached}/${whole}` : formatNumber(reached);
      return { number: 0, rank: 0, name, figure, share: reached / whole, stage: "racing" };
    };
    own.show(runner(gettext("You"), amount), true);

    const result = resultWords(game, sender);
    const isOver = time >= (sender.outcome?.time ?? Infinity);
    const rival = runner(sender.name, amountAt(pace, time));
    const stage = sender.rank ? "finished" : "out";
    ghost.show(isOver ? { ...rival, figure: result, stage } : rival, false);
    if (isOver && !wasOver)
      say(gettext("The game of {name} has ended: {result}.", { name: sender.name, result }));
    wasOver = isOver;
  });
}
