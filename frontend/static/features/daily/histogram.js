import { make } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext, ngettext } from "../../lib/messages.js";

/** @typedef {{count: number, bar_width: number, bars: number[], beaten: number | null}} Times */

const BARS_PER_LABEL = 3;
/** As a share of the tallest, so that a lone time among thousands still shows. */
const LOWEST_BAR = 0.05;

/**
 * The parts of a figure that shows the day's times, with the player's own marked.
 * @param {Times} times
 * @param {number} own
 */
export function histogram({ count: total, bar_width: width, bars }, own) {
  const last = bars.length - 1;
  const ownBar = Math.min(last, Math.floor(own / width));
  const tallest = Math.max(1, ...bars);
  /** @param {number} index */
  const describe = (index) => {
    const [from, to] = [index * width, (index + 1) * width].map(formatClock);
    const gaps = { from, to, players: bars[index] };
    if (index === ownBar) {
      return index < last
        ? gettext("{from} to {to}: {players}, where yours is", gaps)
        : gettext("{from} or more: {players}, where yours is", gaps);
    }
    return index < last
      ? gettext("{from} to {to}: {players}", gaps)
      : gettext("{from} or more: {players}", gaps);
  };

  const columns = bars.map((players, index) => {
    const column = make("div", { title: describe(index) });
    if (index === ownBar) {
      column.className = "own";
      column.append(make("span", {}, gettext("You")));
    }
    if (players || index === ownBar)
      column.style.height = `${100 * Math.max(LOWEST_BAR, players / tallest)}%`;
    return column;
  });
  const filled = [...bars.keys()].filter((index) => bars[index] || index === ownBar);
  const ariaLabel = gettext("Players by time. {bars}.", { bars: filled.map(describe).join(". ") });
  const labels = [...bars.keys()]
    .filter((index) => index % BARS_PER_LABEL === 0)
    .map((index) => make("span", {}, formatClock(index * width)));
  return [
    make("div", { className: "bars", role: "img", ariaLabel }, ...columns),
    make("div", { className: "axis", ariaHidden: "true" }, ...labels),
    make(
      "figcaption",
      {},
      ngettext("Solved by {count} player so far", "Solved by {count} players so far", total),
    ),
  ];
}
