/** Turning boards in words. */

import { formOf } from "../board/layouts.js";
import { describeTile } from "../board/words.js";
import { gettext, ngettext } from "../lib/messages.js";
import { distances } from "../rules/board.js";
import { isTurn } from "../rules/turning.js";

/**
 * @import { Move } from "../rules/game.js"
 * @typedef {import("../rules/turning.js").Turning & {filledAt?: number[]}} Turning
 */

/** @type {Record<string, string>} */
const DONE = {
  undo: gettext("Undone"),
  redo: gettext("Redone"),
  restart: gettext("Restarted"),
  back: gettext("Back at the checkpoint"),
};

/**
 * @param {Turning} game
 * @param {string} pump what this game calls its pump, in the page's language
 * @returns {(cell: number) => string}
 */
export function describeCells({ board, tiles, locked, filledAt }, pump = gettext("pump")) {
  const steps = distances(board, tiles);
  const [joined, apart] = [gettext("joined"), gettext("not joined")];
  return (cell) => {
    if (!tiles[cell]) return gettext("no tile");
    const state = cell === board.pump ? pump : steps[cell] < 0 ? apart : joined;
    const gaps = { tile: describeTile(tiles[cell], formOf(board, cell)), state };
    if (filledAt && filledAt[cell] >= 0) return gettext("{tile}, {state}, filled", gaps);
    return locked[cell]
      ? gettext("{tile}, {state}, locked", gaps)
      : gettext("{tile}, {state}", gaps);
  };
}

/** @param {Turning} game */
export function countJoined({ board, tiles }) {
  const joined = distances(board, tiles).filter((steps) => steps >= 0).length;
  return { joined, total: tiles.filter(Boolean).length };
}

/**
 * The one sentence that follows a move, or "" for a move that changes no tile.
 * @param {Turning} game
 * @param {Move} move
 */
export function describeMove(game, [, kind, cell = 0], pump = gettext("pump")) {
  if (kind === "lock") return game.locked[cell] ? gettext("Locked.") : gettext("Unlocked.");
  const turned = isTurn(kind);
  const change = turned
    ? gettext("Now {tile}", { tile: describeCells(game, pump)(cell) })
    : DONE[kind];
  if (!change) return "";
  const { joined, total } = countJoined(game);
  return ngettext(
    "{change}; {joined} of {count} tile joined.",
    "{change}; {joined} of {count} tiles joined.",
    total,
    { change, joined },
  );
}
