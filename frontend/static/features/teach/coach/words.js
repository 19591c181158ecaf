/** A review in words. */

import { describePlace, describeTile } from "../../../board/words.js";
import { formatClock } from "../../../lib/format.js";
import { gettext, language, ngettext } from "../../../lib/messages.js";
import { explainInFull } from "../reasons.js";

/**
 * @import { Layout } from "../../../board/layout.js"
 * @import { Deduction } from "../../../rules/coach/deduction.js"
 * @import { Review } from "../../../rules/coach/review.js"
 */

const SECONDS = new Intl.NumberFormat(language, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});
/** A smaller gap would be written as 0.0 s. */
const LEVEL = 50;

/** @param {number} time */
export const formatSpan = (time) =>
  time < 60_000
    ? gettext("{seconds} s", { seconds: SECONDS.format(time / 1000) })
    : formatClock(time);

/** @param {Review} review */
export const tellTurns = ({ turns, fewest }) =>
  turns > fewest
    ? ngettext(
        "{count} turn wasted: you made {turns}, and {fewest} would do.",
        "{count} turns wasted: you made {turns}, and {fewest} would do.",
        turns - fewest,
        { turns, fewest },
      )
    : gettext("No turn wasted.");

/** @type {(time: number, best: number) => string} */
export function tellAgainstBest(time, best) {
  if (Math.abs(time - best) < LEVEL) return gettext("Level with your best.");
  const gaps = { gap: formatSpan(Math.abs(time - best)) };
  return time < best
    ? gettext("{gap} quicker than the best of your other games.", gaps)
    : gettext("{gap} behind your best.", gaps);
}

/** @type {(time: number, average: number) => string} */
export function tellAgainstAverage(time, average) {
  if (Math.abs(time - average) < LEVEL) return gettext("Level with your recent average.");
  const gaps = { gap: formatSpan(Math.abs(time - average)) };
  return time < average
    ? gettext("{gap} quicker than your recent average.", gaps)
    : gettext("{gap} slower than your recent average.", gaps);
}

/** @type {(layout: Layout, spent: number[], costliest: number[]) => string} */
export function tellMap(layout, spent, costliest) {
  const tiles = costliest.map((cell) =>
    gettext("{span} at {place}", {
      span: formatSpan(spent[cell]),
      place: describePlace(layout, cell),
    }),
  );
  return gettext("The redder a tile, the longer you took over it. Longest: {tiles}.", {
    tiles: tiles.join("; "),
  });
}

/** @type {(layout: Layout, deduction: Deduction) => string} */
export function tellDeduction(layout, deduction) {
  const gaps = { place: describePlace(layout, deduction.cell), reason: explainInFull(deduction) };
  return deduction.wasRight
    ? gettext("The marked tile ({place}) needed no turn, but was the key: {reason}", gaps)
    : gettext("There to be seen, at the marked tile ({place}): {reason}", gaps);
}

/** @type {(layout: Layout, slip: Review["slips"][number]) => string} */
export const tellSlip = (layout, { cell, way, length }) =>
  gettext("The hatched tile ({place}) stayed locked for {span}. Its right way: {tile}.", {
    place: describePlace(layout, cell),
    span: formatSpan(length),
    tile: describeTile(way, layout.form(cell)),
  });

/** The lit tiles, for those who do not see them. @type {(layout: Layout, deduction: Deduction) => string} */
export function tellLit(layout, { because, settled }) {
  /** @param {number[]} cells */
  const list = (cells) => ({ places: cells.map((cell) => describePlace(layout, cell)).join("; ") });
  const open = because.filter((cell) => !settled.includes(cell));
  const sentences = [
    open.length && gettext("Lit: {places}.", list(open)),
    settled.length && gettext("Lit and ticked: {places}.", list(settled)),
  ];
  return sentences.filter(Boolean).join(" ");
}
