/** What is said of every game whose tiles are turned. */

import { formatNumber, gettext, ngettext, pgettext } from "../../lib/messages.js";
import { gridName } from "../../rules/tables.js";
import { countJoined, describeCells } from "../turning-words.js";

/** @type {Record<string, string>} */
const MOVE_NAMES = {
  cw: pgettext("move", "turn"),
  ccw: pgettext("move", "turn back"),
  half: pgettext("move", "half turn"),
  point: pgettext("move", "point"),
  lock: pgettext("move", "lock"),
  note: pgettext("move", "note"),
  "note-right": pgettext("move", "note right"),
  "note-down": pgettext("move", "note down"),
  undo: pgettext("move", "undo"),
  redo: pgettext("move", "redo"),
  restart: pgettext("move", "restart"),
  hint: pgettext("move", "hint"),
  mark: pgettext("move", "set a checkpoint"),
  back: pgettext("move", "back to the checkpoint"),
  keep: pgettext("move", "drop the checkpoint"),
};

/**
 * Tiles joined to the pump. Counting those that lie right would tell a racer which turns are good.
 * @param {import("../../rules/turning.js").Turning} game
 */
function progress(game) {
  const { joined, total } = countJoined(game);
  return { amount: joined, whole: total, figure: `${joined}/${total}` };
}

/** @type {Partial<import("./commentary.js").Commentary<import("../../rules/turning.js").Turning>>} */
export const TURNING_COMMENTARY = {
  title({ board }, game) {
    const [, grid, width, height] = board?.toLowerCase().match(/(?:([a-z]+)-)?(\d+)x(\d+)/) ?? [];
    return gettext("{game} {width}×{height}", {
      game: grid ? gridName(grid) : game,
      width,
      height,
    });
  },
  figures: (game) => [
    // Translators: How many times tiles were rotated.
    [gettext("Turns"), formatNumber(game.turns)],
    // Translators: Tiles that are connected to the pump.
    [gettext("Joined"), progress(game).figure],
  ],
  describe: (game) => describeCells(game),
  nameMove: (kind) => MOVE_NAMES[kind.replace(/-\d$/, "")],
  progress,
  lead: (gap) =>
    gap > 0
      ? ngettext("{count} tile ahead", "{count} tiles ahead", gap)
      : ngettext("{count} tile behind", "{count} tiles behind", -gap),
};
