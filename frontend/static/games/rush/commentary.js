import { formatNumber, gettext, ngettext, pgettext } from "../../lib/messages.js";
import { formatPoints } from "../../shell/replays/commentary.js";

/** @type {Record<string, string>} */
const MOVE_NAMES = {
  lay: pgettext("move", "lay"),
  hold: pgettext("move", "hold"),
  pour: pgettext("move", "pour"),
  end: pgettext("move", "end"),
};

/** @type {Partial<import("../../shell/replays/commentary.js").Commentary<import("../../rules/rush.js").Rush>>} */
export const RUSH_COMMENTARY = {
  figures: ({ score, level, length, goal }) => [
    [gettext("Score"), formatNumber(score)],
    [gettext("Level"), String(level)],
    // Translators: Of the pipe that the brew has run through.
    [gettext("Length"), goal ? `${length}/${goal}` : String(length)],
  ],
  result: ({ score = 0, cleared = 0 }) => ({
    figure: formatPoints(score),
    detail: ngettext("{count} level cleared", "{count} levels cleared", cleared),
  }),
  nameMove: (kind) => MOVE_NAMES[kind],
  levelStart: (game) => game.startedAt,
};
