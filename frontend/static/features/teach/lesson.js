/** A minute's lesson on tiny boards, one idea each. Nothing of it is saved. */

import drawing from "../../draw/pipes.js";
import { ask } from "../../lib/ask.js";
import { onClick, part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { LESSON_BOARDS } from "../../rules/lesson-boards.js";
import { Pipes } from "../../rules/pipes.js";
import { localGame } from "../../shell/new-game.js";
import { costOfPause } from "../../shell/puzzle-page.js";
import { Session } from "../../shell/session.js";
import { guide } from "./guide.js";

/** Only turns: a newcomer who locked a tile by mistake would not know how to free it. */
class LessonBoard extends Pipes {
  /** @type {Record<string, boolean>} */
  static MOVES = { cw: true, ccw: true, half: true, undo: false, redo: false };
}

/**
 * The lesson pauses the game behind the menu, so it asks first if that game could still rank.
 * @param {import("../../games/pipes/page.js").PipesPage} page
 */
async function mayInterrupt({ session }) {
  if (!session?.facts.run || session.facts.paused) return true;
  const { game, clock } = session.match;
  if (game.over || game.hinted || !clock.running) return true;
  const cost = costOfPause(session.facts.table);
  return ask(gettext("Pause your game for the lesson?"), cost, gettext("Start the lesson"));
}

/**
 * @param {import("../../games/pipes/page.js").PipesPage} page
 * @param {import("./spotlight.js").Spotlight} spotlight
 * @returns {(done: () => void) => Promise<void>} starts the lesson
 */
export function offerLesson(page, spotlight) {
  let number = 0;
  let done = () => {};
  let isTeaching = false;
  let isAsking = false;
  const bar = part(page.element, "lesson-bar");
  const next = part(bar, "lesson-on");

  /** @param {boolean} teaching */
  const setTeaching = (teaching) => {
    isTeaching = teaching;
    bar.hidden = !teaching;
    page.setTeaching(teaching);
  };

  const stop = () => {
    page.session?.drop();
    setTeaching(false);
    spotlight.clear();
    done();
  };

  const showBoard = () => {
    const { idea, board, turn } = LESSON_BOARDS[number];
    const session = new Session("", LessonBoard, localGame({ game: "pipes", board }, null));
    const { game } = session.match;
    session.begin();
    for (const cell of game.tiles.keys()) game.locked[cell] = !turn.includes(cell);
    page.open(session, drawing, () => isTeaching && praise());
    page.carryOn();
    page.grid.focus(turn[0]);
    next.hidden = true;

    const gaps = { number: number + 1, total: LESSON_BOARDS.length };
    guide(page, spotlight, idea, (advice) =>
      gettext("{number} of {total}. {advice}", { ...gaps, advice }),
    );
  };

  const praise = () => {
    const isLast = number === LESSON_BOARDS.length - 1;
    spotlight.show(
      isLast
        ? gettext("That is all there is to it. No board ever needs a guess.")
        : gettext("All joined."),
    );
    setText(next, isLast ? gettext("Play") : gettext("Next"));
    next.hidden = false;
    next.focus();
  };

  // A link can bring a real game in the middle of the lesson.
  page.opened.listen(({ slot }) => slot && setTeaching(false));
  onClick(part(bar, "lesson-skip"), stop);
  onClick(next, () => (++number < LESSON_BOARDS.length ? showBoard() : stop()));

  return async (whenDone) => {
    // Presses made while this code was loading all arrive at once.
    if (isAsking) return;
    isAsking = true;
    const agreed = await mayInterrupt(page);
    isAsking = false;
    if (!agreed) return;
    [number, done] = [0, whenDone];
    page.session?.pause();
    setTeaching(true);
    showBoard();
  };
}
