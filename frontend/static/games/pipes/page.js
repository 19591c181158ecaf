import { formatTime } from "../../lib/format.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { Pipes } from "../../rules/pipes.js";
import { gridName } from "../../rules/tables.js";
import { SQUARE } from "../../rules/tiling.js";
import { PuzzlePage } from "../../shell/puzzle-page.js";
import { describeCells } from "../../shell/turning-words.js";

/**
 * @import { Summary } from "../../shell/result-card.js"
 * @typedef {Pipes | import("../../rules/flow.js").Flow} Puzzle
 */

/** @type {typeof import("../flow/water.js") | undefined} */
let water;

/**
 * Comes before a Flow game is opened. Most visits never need Flow's code.
 * @param {typeof water} module
 */
export function knowFlow(module) {
  water = module;
}

/** @type {(game: Puzzle) => Summary} */
function summarise(game) {
  const { status, time, turns, hinted } = game.outcome();
  const figure = formatTime(time);
  if (water?.isFlow(game) && status !== "solved")
    return { ...water.summariseLoss(game), figure, won: false };
  const detail = hinted
    ? ngettext("{count} turn, with a hint.", "{count} turns, with a hint.", turns)
    : ngettext("{count} turn.", "{count} turns.", turns);
  return { title: gettext("Solved"), figure, detail, won: status === "solved" };
}

/** @param {Puzzle} game */
function kindOf(game) {
  if (water?.isFlow(game)) return gettext("Flow");
  const { grid, wrap } = game.board;
  if (grid !== SQUARE) return gridName(grid);
  return wrap ? gettext("Wrap") : gettext("Classic");
}

/**
 * The page on which Classic, Wrap and Flow are played.
 * @extends {PuzzlePage<Puzzle>}
 */
export class PipesPage extends PuzzlePage {
  /** @param {HTMLElement} element */
  constructor(element) {
    super(element, {
      name: gettext("Board"),
      describe: (game) => describeCells(game),
      summarise,
      kind: ({ game }) => kindOf(game),
      countdown: ({ game, clock }) =>
        water?.isFlow(game) ? water.countDown(game, clock.now()) : null,
    });
    this.opened.listen(({ match: { game, ticked } }) => {
      if (water?.isFlow(game)) water.followWater(game, ticked, this.grid);
    });
  }

  /** The game on the board, if it is Classic or Wrap rather than Flow. */
  get pipes() {
    const game = this.match?.game;
    return game instanceof Pipes ? game : null;
  }

  /** Edge marks and checkpoints count too. */
  hasMarks() {
    const { notes = {}, checkpoints = [] } = this.pipes ?? {};
    const hasNotes = Object.values(notes).some((cells) => cells.some(Boolean));
    return super.hasMarks() || hasNotes || checkpoints.length > 0;
  }
}
