import { gettext, ngettext, pgettext } from "../../lib/messages.js";

/** By a chapter's idea. @type {Record<string, string>} */
export const TITLES = {
  wall: pgettext("chapter", "Walls"),
  ends: pgettext("chapter", "Dead ends"),
  loop: pgettext("chapter", "Loops"),
  "cut-off": pgettext("chapter", "Cut off"),
  wrap: pgettext("chapter", "Wrapping"),
  holes: pgettext("chapter", "Holes"),
  "inner-walls": pgettext("chapter", "Inner walls"),
  flow: pgettext("chapter", "Flow"),
  "what-if": pgettext("chapter", "What if?"),
  hexagonal: pgettext("chapter", "Hexagons"),
  triangular: pgettext("chapter", "Triangles"),
  octagonal: pgettext("chapter", "Octagons"),
  etrat: pgettext("chapter", "Stripes"),
  cube: pgettext("chapter", "Cubes"),
  trihexagonal: pgettext("chapter", "Baskets"),
  snubsquare: pgettext("chapter", "Snub squares"),
  rhombitrihexagonal: pgettext("chapter", "Wheels"),
};

/** @type {(won: number, most: number) => string} */
export const describeStars = (won, most) =>
  ngettext("{won} of {count} star", "{won} of {count} stars", most, { won });

/** @param {number} number */
export const nameLevel = (number) => gettext("Level {number}", { number });
