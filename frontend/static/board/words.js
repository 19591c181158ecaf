/** Tiles in words, for those who do not see them. */

import { SQUARE_FORM } from "../draw/form.js";
import { gettext, language, pgettext } from "../lib/messages.js";
import { countOpenings, faceOf, turned } from "../rules/tile.js";

/**
 * @import { View } from "../draw/drawing.js"
 * @import { Form } from "../draw/form.js"
 */

/** By the points of the compass, in the order that they are spoken. */
const WAYS = new Map([
  ["n", pgettext("side", "up")],
  ["ne", pgettext("side", "upper right")],
  ["e", pgettext("side", "right")],
  ["se", pgettext("side", "lower right")],
  ["s", pgettext("side", "down")],
  ["sw", pgettext("side", "lower left")],
  ["w", pgettext("side", "left")],
  ["nw", pgettext("side", "upper left")],
]);

const LIST = new Intl.ListFormat(language);

/**
 * A tile's faces, clockwise from the top.
 * @param {Form} form
 */
export const spokenFaces = ({ names }) =>
  [...WAYS.keys()].map((way) => names.indexOf(way)).filter((face) => face >= 0);

/**
 * "upper left"
 * @param {number} side
 */
export const describeSide = (side, form = SQUARE_FORM) => WAYS.get(form.names[faceOf(side)]) ?? "";

/** @type {(tile: number, form: Form) => string} */
function nameTile(tile, form) {
  const open = spokenFaces(form).filter((face) => tile & (1 << face));
  const sides = LIST.format(open.map((face) => describeSide(1 << face, form)));
  const [count, most] = [countOpenings(tile), form.names.length];
  if (count === 0) return pgettext("tile", "empty");
  // Translators: A dead end. In all of these, {sides} is a list such as "up and left".
  if (count === 1) return gettext("end, open {sides}", { sides });
  if (count === 2) {
    return most % 2 === 0 && turned(tile, most / 2, most) === tile
      ? gettext("straight, open {sides}", { sides })
      : gettext("elbow, open {sides}", { sides });
  }
  if (most !== 4) return gettext("junction, open {sides}", { sides });
  if (count === 3) return gettext("tee, open {sides}", { sides });
  return gettext("cross, open {sides}", { sides });
}

/** @type {WeakMap<Form, string[]>} */
const NAMED = new WeakMap();

/**
 * "elbow, open up and right"
 * @param {number} tile
 */
export function describeTile(tile, form = SQUARE_FORM) {
  const named = NAMED.get(form) ?? [];
  NAMED.set(form, named);
  named[tile] ??= nameTile(tile, form);
  return named[tile];
}

/**
 * "row 2, column 5", as the board lies on the screen.
 * @type {(layout: View, cell: number) => string}
 */
export const describePlace = (layout, cell) =>
  gettext("row {row}, column {column}", layout.place(cell));
