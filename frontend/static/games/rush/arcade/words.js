/** Arcade in words. */

import { describePlace, describeSide, describeTile } from "../../../board/words.js";
import { gapsAt } from "../../../draw/arcade/table.js";
import { gettext, ngettext } from "../../../lib/messages.js";
import { WIDTH } from "../../../rules/level.js";
import { PIECES } from "../../../rules/pieces.js";
import { describeLevel as describePlainLevel, RUSH_WORDING } from "../words.js";

/**
 * @import { Layout } from "../../../board/layout.js"
 * @import { Arcade } from "../../../rules/arcade/game.js"
 */

/** @type {Record<string, (gaps: {pipe: string, from: string, to: string}) => string>} */
const NAMES = {
  "one-way": (gaps) => gettext("one-way pipe, inlet {from}, outlet {to}", gaps),
  reservoir: (gaps) => gettext("reservoir, {pipe}", gaps),
  pump: (gaps) => gettext("pump, {pipe}", gaps),
  bonus: (gaps) => gettext("bonus pipe, {pipe}", gaps),
  end: (gaps) => gettext("end piece, open {to}", gaps),
};

/** @type {(piece: number, layout: Layout) => string} */
export function describePiece(piece, layout) {
  const { kind, tile } = PIECES[piece];
  const [pipe, inlet] = [describeTile(layout.shown(tile)), (piece >> 4) & tile];
  const [from, to] = [inlet, tile ^ inlet].map((side) => describeSide(layout.shown(side)));
  return NAMES[kind]?.({ pipe, from, to }) ?? pipe;
}

/** @type {(game: Arcade, layout: Layout) => string} */
export function describeNext({ queue, reserve }, layout) {
  const [piece, held] = [queue[0], reserve].map((each) => describePiece(each, layout));
  return reserve
    ? gettext("Next: {piece}. In reserve: {held}.", { piece, held })
    : gettext("Next: {piece}.", { piece });
}

/** @type {(cell: number, piece: number, layout: Layout) => string} */
const describePlaced = (cell, piece, layout) =>
  gettext("At {place}: {piece}.", {
    place: describePlace(layout, cell),
    piece: describePiece(piece, layout),
  });

/**
 * Where a dropped piece landed, which is on top of its column.
 * @type {(game: Arcade, layout: Layout, tapped: number) => string}
 */
export function describeDrop(game, layout, tapped) {
  const cell = game.pieces.findIndex((piece, at) => piece && at % WIDTH === tapped % WIDTH);
  return [describePlaced(cell, game.pieces[cell], layout), describeNext(game, layout)].join(" ");
}

/** @type {(game: Arcade, layout: Layout) => string} */
export function describeLevel(game, layout) {
  const things = [...game.fixed].map(([cell, piece]) => describePlaced(cell, piece, layout));
  const round = game.isDrop ? [gettext("Bonus round.")] : [];
  return [...round, describePlainLevel(game, layout, describePiece), ...things].join(" ");
}

/** @type {import("../../../shell/game-page.js").Wording<Arcade>} */
export const ARCADE_WORDING = {
  name: RUSH_WORDING.name,

  describe: (game, layout) => (cell) => {
    const [piece, plain] = [game.pieces[cell], RUSH_WORDING.describe(game, layout)];
    let words = piece ? describePiece(piece, layout) : plain(cell);
    if (game.passes[cell]) words = gettext("{piece}, with brew", { piece: words });
    for (const gap of gapsAt(game, cell)) {
      const side = describeSide(layout.shown(gap));
      words = gettext("{piece}, gap in the wall {side}", { piece: words, side });
    }
    return words;
  },

  summarise(game) {
    const { status, spill, length, goal, cleared } = game;
    const isEarly = spill?.cause === "end";
    if (status !== "spilled" || (length < goal && !isEarly)) return RUSH_WORDING.summarise(game);
    const cause = isEarly
      ? gettext("Reached the end piece too soon, at length {length} of {goal}.", { length, goal })
      : gettext("The brew never reached the end piece.");
    const levels = ngettext("{count} level cleared.", "{count} levels cleared.", cleared);
    const summary = RUSH_WORDING.summarise(game);
    return { ...summary, detail: [cause, levels].join(" ") };
  },
};
