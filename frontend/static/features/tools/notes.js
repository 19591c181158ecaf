/** Marking an edge as "pipe" or "no pipe". */

import { SIDE_NAMES } from "../../board/words.js";
import { say } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { neighbour } from "../../rules/board.js";
import { DOWN, LEFT, opposite, RIGHT, UP } from "../../rules/tile.js";

/** @type {Record<string, number>} */
const KEY_SIDES = { ArrowRight: RIGHT, ArrowUp: UP, ArrowLeft: LEFT, ArrowDown: DOWN };

/** @type {(side: string, note: number) => string} */
const describeEdge = (side, note) =>
  [
    gettext("Edge {side}: no mark.", { side }),
    gettext("Edge {side}: pipe.", { side }),
    gettext("Edge {side}: no pipe.", { side }),
  ][note];

/** @param {MouseEvent} event */
function nearestSide({ target, clientX, clientY }) {
  const { x, y, width, height } = /** @type {Element} */ (target).getBoundingClientRect();
  const [across, down] = [clientX - x - width / 2, clientY - y - height / 2];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? RIGHT : LEFT;
  return down > 0 ? DOWN : UP;
}

/** @param {import("../../games/pipes/page.js").PipesPage} page */
export function offerNotes(page) {
  /** @type {(cell: number, side: number) => void} */
  const note = (cell, side) => {
    const game = page.pipes;
    if (!game) return;
    const beyond = neighbour(game.board, cell, side);
    if (beyond < 0) return say(gettext("That edge is a wall."));
    // An edge belongs to the tile on its left or above it.
    const [owner, edge] = side & (RIGHT | DOWN) ? [cell, side] : [beyond, opposite(side)];
    if (!page.play(edge === RIGHT ? "note-right" : "note-down", owner)) return;
    say(describeEdge(SIDE_NAMES[side], game.notes[edge][owner]));
  };
  page.tapped.listen(
    ({ cell, event }) => page.tapKind === "note" && note(cell, nearestSide(event)),
  );
  page.grid.element.addEventListener("keydown", (event) => {
    if (!event.shiftKey || !(event.key in KEY_SIDES)) return;
    event.preventDefault();
    note(page.grid.current, KEY_SIDES[event.key]);
  });
}
