/** A player's marks on the edges between tiles: a bar for "pipe", a cross for "no pipe". */

import { badgeScale } from "./form.js";
import { disc, stroke } from "./shapes.js";

const [PIPE, NO_PIPE] = [1, 2];
const CROSS = [-0.07, 0.07].map((y) => [
  [-0.07, y],
  [0.07, -y],
]);

/**
 * The tiles on both sides of an edge draw its mark, so that it shows at both ends of a wrap.
 * @type {(painter: import("./painter.js").Painter, game: import("../rules/pipes.js").Pipes) => void}
 */
export function drawNotes(painter, { notes }) {
  const byFace = Object.values(notes);
  if (!byFace.some((cells) => cells.includes(PIPE) || cells.includes(NO_PIPE))) return;
  painter.layer(
    painter.layout.seats,
    ({ cell }) => byFace.reduce((look, cells) => 3 * look + cells[cell], 0),
    ({ spot, cell }, look) =>
      painter.stampEdges(spot, `notes${look}`, (pen, palette, form) => {
        const { middles, normals } = form;
        for (const [face, middle] of middles.entries()) {
          const note = byFace[face][cell];
          if (!note) continue;
          const bar = [-0.09, 0.09].map((end) => normals[face].map((length) => end * length));
          pen.save();
          pen.translate(...middle);
          pen.scale(badgeScale(form), badgeScale(form));
          disc(pen, 0, 0, 0.18, "#fff");
          disc(pen, 0, 0, 0.155, note === PIPE ? palette.good : palette.danger);
          stroke(pen, note === PIPE ? [bar] : CROSS, 0.055, "#fff");
          pen.restore();
        }
      }),
  );
}
