/** Marking an edge as "pipe" or "no pipe". */

import { describeSide } from "../../board/words.js";
import { drawNotes } from "../../draw/notes.js";
import { say } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { neighbour } from "../../rules/board.js";
import { DOWN, opposite, RIGHT } from "../../rules/tile.js";
import { SQUARE } from "../../rules/tiling.js";

/**
 * The ways that keys point with Shift. The slanting ones lie as on a number pad.
 * @type {Record<string, string>}
 */
const KEY_WAYS = {
  ArrowRight: "e",
  ArrowUp: "n",
  ArrowLeft: "w",
  ArrowDown: "s",
  Home: "nw",
  PageUp: "ne",
  End: "sw",
  PageDown: "se",
};

/** @type {(side: string, note: number) => string} */
const describeEdge = (side, note) =>
  [
    gettext("Edge {side}: no mark.", { side }),
    gettext("Edge {side}: pipe.", { side }),
    gettext("Edge {side}: no pipe.", { side }),
  ][note];

/**
 * The move that marks an edge. Among squares it belongs to the tile on the left or above.
 * @type {(board: import("../../rules/board.js").Board, cell: number, face: number) => [string, number]}
 */
function noteMove(board, cell, face) {
  if (board.grid !== SQUARE) return [`note-${face}`, cell];
  const side = 1 << face;
  const [owner, edge] =
    side & (RIGHT | DOWN) ? [cell, side] : [neighbour(board, cell, side), opposite(side)];
  return [edge === RIGHT ? "note-right" : "note-down", owner];
}

/** @param {import("../../games/pipes/page.js").PipesPage} page */
export function offerNotes(page) {
  const { stage, grid } = page;
  stage.overlays.push((painter) => page.pipes && drawNotes(painter, page.pipes));
  stage.redraw();
  /** @type {(cell: number, face: number) => void} */
  const note = (cell, face) => {
    const [game, side] = [page.pipes, 1 << face];
    if (!game) return;
    if (face < 0) return say(gettext("This tile has no edge that way."));
    if (neighbour(game.board, cell, side) < 0) return say(gettext("That edge is a wall."));
    if (!page.play(...noteMove(game.board, cell, face))) return;
    say(describeEdge(describeSide(side, stage.layout?.form(cell)), game.notes[side][cell]));
  };
  page.tapped.listen(({ cell, event }) => {
    if (page.tapKind !== "note" || !stage.layout) return;
    note(cell, stage.layout.faceNear(cell, stage.pointOf(event)));
  });
  grid.element.addEventListener("keydown", (event) => {
    if (!event.shiftKey || !(event.key in KEY_WAYS) || !stage.layout) return;
    event.preventDefault();
    note(grid.current, stage.layout.form(grid.current).names.indexOf(KEY_WAYS[event.key]));
  });
}
