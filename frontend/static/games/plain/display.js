/** What can be shown and said of any game, from its outcome alone. */

import { CALM } from "../../board/stage.js";
import { part, say, setText } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext } from "../../lib/messages.js";
import { feel } from "../../shell/feedback.js";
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
      const title = outcome.status === "timeout" ? gettext("Time is up") : gettext("Finished");
      return { ...result(outcome), title, won };
    },
  };
}

/** A countdown's last stretch is shown in red, and announced. */
const LAST_STRETCH = 15_000;

/**
 * Keeps the figures of parts/plain-stats.html up to date, and tells what each move did.
 * @param {GamePage<Game>} page
 * @param {Parameters<typeof commentaryOf>[0]} loaded
 */
export function displayPlain(page, loaded) {
  const { figures, tellMove } = commentaryOf(loaded);
  const { countdown } = loaded.definition;
  const [time, label, count] = ["time", "count-label", "count"].map((name) =>
    part(page.element, name),
  );
  page.opened.listen(({ match }) => {
    const { game, clock, moves } = match;
    let { score = 0 } = game.outcome();
    let wasShort = false;
    const update = () => {
      const now = game.over ? game.time : clock.now();
      const isShort = Boolean(countdown && !game.over && countdown - now <= LAST_STRETCH);
      // Rounded up, so that 0:00 is the end.
      const shown = countdown ? Math.max(0, countdown - now) + 999 : now;
      setText(time, formatClock(shown));
      time.style.color = isShort ? "var(--danger)" : "";
      if (isShort && !wasShort) say(gettext("{time} left.", { time: formatClock(shown) }));
      wasShort = isShort;
      const [name, figure] = figures(game)[0] ?? [gettext("Moves"), moves.length];
      setText(label, name);
      setText(count, figure);
    };
    match.moved.listen((move) => {
      const sentence = tellMove?.(game, move);
      if (sentence) say(sentence);
      const before = score;
      score = game.outcome().score ?? 0;
      if (score > before) cheer(page.grid.element, count);
    });
    match.ticked.listen(update);
    update();
  });
}

/**
 * Nothing covers the board, since play goes straight on.
 * @type {(board: HTMLElement, figure: HTMLElement) => void}
 */
function cheer(board, figure) {
  // After the move's own cue, whose vibration would cut this one short.
  queueMicrotask(() => feel("win"));
  if (CALM.matches) return;
  const fading = { duration: 450, easing: "ease-out" };
  board.animate({ boxShadow: ["inset 0 0 2.5rem 0.6rem #2fd07f", "inset 0 0 0 0 #0000"] }, fading);
  figure.animate({ scale: [1.7, 1] }, fading);
}
