/** What only boards of other tiles than squares need. `prepareBoard` loads it. */

import { gettext } from "../lib/messages.js";
import { describeSide, spokenFaces } from "./words.js";

export { formOf, seatTiles } from "./tiled-seats.js";

/**
 * @import { Form } from "../draw/form.js"
 * @import { Board } from "../rules/board.js"
 * @import { Layout } from "./layout.js"
 */

/** @param {number} part */
const percent = (part) => `${(100 * part).toFixed(3)}%`;

/** @type {WeakMap<Form, {outline: string, ring: string}>} */
const CLIPS = new WeakMap();

/**
 * A form as CSS polygons: all of it, and the ring that shows the focus.
 * @param {Form} form
 */
function clipsOf(form) {
  const { corners, extent, radius, gauge } = form;
  /** @param {number} scale */
  const loop = (scale) =>
    [...corners, corners[0]].map((corner) =>
      corner.map((length, axis) => percent(0.5 + (scale * length) / extent[axis] / 2)).join(" "),
    );
  const clips = CLIPS.get(form) ?? {
    outline: `polygon(${loop(1)})`,
    ring: `polygon(evenodd, ${loop(1)}, ${loop(1 - 0.075 / gauge / radius)})`,
  };
  CLIPS.set(form, clips);
  return clips;
}

/**
 * Gives an element a tile's place and outline, so that the browser knows which one is pressed.
 * @type {(element: HTMLElement, layout: Layout, cell: number) => void}
 */
export function cover({ style }, layout, cell) {
  const [form, [x, y]] = [layout.form(cell), layout.centre(cell)];
  const [across, down] = form.extent.map((half) => half * form.gauge);
  const { outline, ring } = clipsOf(form);
  style.left = percent((x - across) / layout.columns);
  style.top = percent((y - down) / layout.rows);
  style.width = percent((2 * across) / layout.columns);
  style.height = percent((2 * down) / layout.rows);
  style.clipPath = outline;
  style.setProperty("--ring", ring);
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
