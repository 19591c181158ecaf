/** Pipe Rush in words. */

import { describeSpot, describeTile, SIDE_NAMES } from "../../board/words.js";
import { SPILL_CAUSES } from "../../draw/rush.js";
import { count, formatNumber } from "../../lib/format.js";

/**
 * @import { Layout } from "../../board/layout.js"
 * @import { Rush } from "../../rules/rush.js"
 */

/** @type {(game: Rush, layout: Layout) => string} */
export const describeNext = ({ queue }, layout) => `Next: ${describeTile(layout.shown(queue[0]))}.`;

/** @type {(game: Rush, layout: Layout) => string} */
export function describeLevel(game, layout) {
  const tank = `The tank is at ${describeSpot(layout.spot(game.tank))}`;
  const facing = SIDE_NAMES[layout.shown(game.facing)];
  return `Level ${game.level}, goal ${game.goal}. ${tank}, facing ${facing}. ${describeNext(game, layout)}`;
}

/** @type {import("../../shell/game-page.js").Wording<Rush>} */
export const RUSH_WORDING = {
  name: "Table",

  describe: (game, layout) => (cell) => {
    if (cell === game.tank) return `tank, facing ${SIDE_NAMES[layout.shown(game.facing)]}`;
    if (game.crates.includes(cell)) return "crate";
    const wet = game.path.some((passage) => passage.cell === cell);
    return describeTile(layout.shown(game.pieces[cell])) + (wet ? ", with brew" : "");
  },

  summarise({ status, score, cleared, spill, length, goal }) {
    const spilled = status === "spilled" && spill;
    const why = spilled ? `${SPILL_CAUSES[spill.cause]} at length ${length} of ${goal}. ` : "";
    return {
      title: spilled ? "Spilled" : status === "timeout" ? "The hour is up" : "Game ended",
      figure: formatNumber(score),
      detail: `${why}${count(cleared, "level")} cleared.`,
      won: !spilled,
      cell: spill?.cell,
    };
  },
};
