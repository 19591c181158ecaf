/** Points out closed loops and cut-off groups, and says why a board with all ends met is unsolved. */

import { drawCutOff, drawLoop } from "../../draw/cues.js";
import { part, setText } from "../../lib/dom.js";
import { diagnose } from "../../rules/diagnose.js";
import { preferences } from "../../store/device.js";
import { explainMarks, explainUnsolved } from "./cue-words.js";

/** @param {import("../../games/pipes/page.js").PipesPage} page */
export function showCues(page) {
  /** @type {Record<"loops" | "cutOff", number[]>} */
  let marked = { loops: [], cutOff: [] };

  const update = () => {
    const game = page.session && page.pipes;
    const found = game && !game.over ? diagnose(game.board, game.tiles) : null;
    const shown = found && (found.unsolved || preferences.get("cues", true)) ? found : null;
    // When every group is closed, the largest is the one that the others are cut off from.
    const groups = shown?.unsolved ? shown.cutOff.slice(0, -1) : shown?.cutOff;
    marked = { loops: shown?.loops.flat() ?? [], cutOff: groups?.flat() ?? [] };
    setText(part(page.element, "cues"), (found && explainUnsolved(found)) || explainMarks(marked));
    page.stage.redraw();
  };

  page.cleared.listen(() => {
    marked = { loops: [], cutOff: [] };
  });
  page.whenChanged(update);
  preferences.changed.listen(update);
  page.stage.overlays.push((painter) => {
    const tiles = page.match?.game.tiles ?? [];
    for (const cell of marked.cutOff) drawCutOff(painter, cell, tiles[cell]);
    for (const cell of marked.loops) drawLoop(painter, cell, tiles[cell]);
  });
}
