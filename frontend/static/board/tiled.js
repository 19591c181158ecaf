/** What only boards of other tiles than squares need. `prepareBoard` loads it. */

import { gettext } from "../lib/messages.js";
import { describeSide, spokenFaces } from "./words.js";

export { formOf, seatTiles } from "./tiled-seats.js";

/**
 * @import { Board } from "../rules/board.js"
 * @import { Layout } from "./layout.js"
 */

/** @type {(tag: string, attributes: Record<string, string>, children?: Element[]) => SVGElement} */
function makeSvg(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * A grid's rows, with a polygon for each cell so that the browser knows which one is pressed.
 * Boxes with clip paths would each be a layer, and thousands of those make every press slow.
 * @param {Layout} layout
 */
export function makeCells(layout) {
  /** @type {SVGElement[]} */
  const cells = [];
  const rows = layout.lines.map((line) => {
    for (const cell of line) {
      cells[cell] = makeSvg("polygon", { points: layout.outline(cell).join(" ") });
    }
    return makeSvg(
      "g",
      { role: "row" },
      line.map((cell) => cells[cell]),
    );
  });
  const viewBox = `0 0 ${layout.columns} ${layout.rows}`;
  return { cells, content: [makeSvg("svg", { role: "rowgroup", viewBox }, rows)] };
}

/**
 * What lies beyond each side, which rows and columns alone do not tell.
 * @type {(layout: Layout, board: Board, cell: number) => string}
 */
export function describeNeighbours(layout, { neighbours, tiling }, cell) {
  const form = layout.form(cell);
  const sentences = spokenFaces(form).map((face) => {
    const [side, other] = [describeSide(1 << face, form), neighbours[tiling.stride * cell + face]];
    return other < 0
      ? gettext("Side {side}: wall.", { side })
      : gettext("Side {side}: row {row}, column {column}.", { side, ...layout.place(other) });
  });
  return sentences.join(" ");
}
