/** Pipe Rush in words. */

import { describePlace, describeSide, describeTile } from "../../board/words.js";
import { formatNumber, gettext, ngettext, pgettext } from "../../lib/messages.js";

/**
 * @import { Layout } from "../../board/layout.js"
 * @import { Laying as Rush, Spill } from "../../rules/laying.js"
 */

/** @type {Record<Spill["cause"], (gaps: {length: number, goal: number}) => string>} */
const SPILLS = {
  edge: (gaps) => gettext("Ran into the wall at length {length} of {goal}.", gaps),
  empty: (gaps) => gettext("Ran out of pipe at length {length} of {goal}.", gaps),
  crate: (gaps) => gettext("Ran into a crate at length {length} of {goal}.", gaps),
  tank: (gaps) => gettext("Ran into the tank at length {length} of {goal}.", gaps),
  closed: (gaps) => gettext("The next pipe does not fit at length {length} of {goal}.", gaps),
};

/** @type {(piece: number, layout: Layout) => string} */
export const describePiece = (piece, layout) => describeTile(layout.shown(piece));

/** @type {(game: Rush, layout: Layout) => string} */
export const describeNext = ({ queue }, layout) =>
  gettext("Next: {piece}.", { piece: describePiece(queue[0], layout) });

/** @type {(game: Rush, layout: Layout, name?: typeof describePiece) => string} */
export const describeLevel = ({ level, goal, tank, facing, queue }, layout, name = describePiece) =>
  gettext("Level {level}, goal {goal}. The tank is at {place}, facing {side}. Next: {piece}.", {
    level,
    goal,
    place: describePlace(layout, tank),
    side: describeSide(layout.shown(facing)),
    piece: name(queue[0], layout),
  });

/** @type {import("../../shell/game-page.js").Wording<Rush>} */
export const RUSH_WORDING = {
  name: pgettext("what Pipe Rush is played on", "Table"),

  describe: (game, layout) => (cell) => {
    if (cell === game.tank)
      return gettext("tank, facing {side}", { side: describeSide(layout.shown(game.facing)) });
    if (game.crates.includes(cell)) return gettext("crate");
    const piece = describeTile(layout.shown(game.pieces[cell]));
    const isWet = game.path.some((passage) => passage.cell === cell);
    return isWet ? gettext("{piece}, with brew", { piece }) : piece;
  },

  summarise({ status, score, cleared, spill, length, goal }) {
    const levels = ngettext("{count} level cleared.", "{count} levels cleared.", cleared);
    const summary = { figure: formatNumber(score), cell: spill?.cell };
    if (status === "spilled" && spill) {
      const sentences = [SPILLS[spill.cause]?.({ length, goal }), levels];
      return { ...summary, title: gettext("Spilled"), detail: sentences.join(" "), won: false };
    }
    const title = status === "timeout" ? gettext("The hour is up") : gettext("Game ended");
    return { ...summary, title, detail: levels, won: true };
  },
};
