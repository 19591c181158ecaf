import drawing from "../../draw/sprint.js";
import { formatTime } from "../../lib/format.js";
import { formatNumber, gettext, ngettext, pgettext } from "../../lib/messages.js";
import Rules from "../../rules/sprint.js";
import { formatScore } from "../../shell/replays/commentary.js";
import { describeCells, describeMove } from "../../shell/turning-words.js";

/** @type {Record<string, string>} */
const MOVE_NAMES = {
  cw: pgettext("move", "turn"),
  ccw: pgettext("move", "turn back"),
  lock: pgettext("move", "lock"),
  end: pgettext("move", "end"),
};

/** @type {Partial<import("../../shell/replays/commentary.js").Commentary<Rules>>} */
const commentary = {
  figures: ({ score }) => [[gettext("Boards"), formatNumber(score)]],
  result: ({ score = 0, scored_at = 0 }) => ({
    figure: formatScore("sprint", score),
    detail: score
      ? gettext("last solve at {time}", { time: formatTime(scored_at) })
      : gettext("none solved"),
  }),
  describe: ({ puzzle }) => describeCells(puzzle),
  nameMove: (kind) => MOVE_NAMES[kind],
  tellMove: ({ puzzle, movesHere, score }, move) =>
    movesHere
      ? describeMove(puzzle, move)
      : ngettext(
          "{count} board solved. The next is {size} by {size}.",
          "{count} boards solved. The next is {size} by {size}.",
          score,
          { size: puzzle.board.width },
        ),
  lead: (gap) =>
    gap > 0
      ? ngettext("{count} board ahead", "{count} boards ahead", gap)
      : ngettext("{count} board behind", "{count} boards behind", -gap),
  margin: (gap) =>
    gap > 0
      ? ngettext("You won by {count} board", "You won by {count} boards", gap)
      : ngettext("You lost by {count} board", "You lost by {count} boards", -gap),
  levelStart: ({ scoredAt }) => scoredAt,
};

/** @type {import("../../shell/games.js").Kit} */
export default { Rules, drawing, commentary, backdrop: { seed: 1 } };
