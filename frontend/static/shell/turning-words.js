/** Turning boards in words. */

import { describeTile } from "../board/words.js";
import { count } from "../lib/format.js";
import { distances } from "../rules/board.js";

/**
 * @import { Move } from "../rules/game.js"
 * @typedef {import("../rules/turning.js").Turning & {filledAt?: number[]}} Turning
 */

/** @type {Record<string, string>} */
const DONE = {
  undo: "Undone",
  redo: "Redone",
  restart: "Restarted",
  back: "Back at the checkpoint",
};

/**
 * @param {Turning} game
 * @param {string} pump what this game calls its pump, in the page's language
 * @returns {(cell: number) => string}
 */
export function describeCells({ board, tiles, locked, filledAt }, pump = "pump") {
  const steps = distances(board, tiles);
  return (cell) => {
    if (!tiles[cell]) return "no tile";
    const joined = cell === board.pump ? pump : steps[cell] < 0 ? "not joined" : "joined";
    const fixed = filledAt && filledAt[cell] >= 0 ? ", filled" : locked[cell] ? ", locked" : "";
    return `${describeTile(tiles[cell])}, ${joined}${fixed}`;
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
export function describeMove(game, [, kind, cell = 0], pump = "pump") {
  if (kind === "lock") return game.locked[cell] ? "Locked." : "Unlocked.";
  const turned = ["cw", "ccw", "half"].includes(kind);
  const what = turned ? `Now ${describeCells(game, pump)(cell)}` : DONE[kind];
  const { joined, total } = countJoined(game);
  return what ? `${what}; ${joined} of ${count(total, "tile")} joined.` : "";
}
