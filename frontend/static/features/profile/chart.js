import { make } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { formatResult } from "../../rules/tables.js";
import { beats } from "../../store/records.js";

const MOST_POINTS = 50;

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * A line through the latest results, with the better ones higher, and the same in words.
 * @param {import("./progress.js").Progress} progress
 * @returns {{parts: Element[], words: string}}
 */
export function chart({ table, results }) {
  const values = results.filter((result) => result !== null).slice(-MOST_POINTS);
  if (values.length < 2)
    return { parts: [], words: gettext("Finish two of these games to see a chart.") };

  const [low, high] = [Math.min(...values), Math.max(...values)];
  const [top, bottom] = beats(table, low, high) ? [low, high] : [high, low];
  const points = values.map(
    (value, i) =>
      `${i / (values.length - 1)} ${low === high ? 0.5 : (value - top) / (bottom - top)}`,
  );
  const svg = shape("svg", {
    viewBox: "0 0 1 1",
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  });
  svg.append(
    shape("path", { d: `M${points.join("L")}` }),
    shape("path", { class: "dots", d: `M${points.join("h0M")}h0` }),
  );

  const [best, worst, first, last] = [top, bottom, values[0], values[values.length - 1]].map(
    (value) => formatResult(table, value),
  );
  return {
    parts: [make("span", {}, best), make("span", {}, worst), svg],
    words: ngettext(
      "Your last {count} result, better ones higher. The first was {first} and the latest {last}.",
      "Your last {count} results, better ones higher. The first was {first} and the latest {last}.",
      values.length,
      { first, last },
    ),
  };
}
