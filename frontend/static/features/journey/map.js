/** The map: one pipe through every level, full of water as far as the player has come. */

import { gridPicture } from "../../games/pipes/grid-picture.js";
import { make, part, setText } from "../../lib/dom.js";
import { formatNumber, gettext } from "../../lib/messages.js";
import { addressOf, isOpen } from "./levels.js";
import { followStars, journey } from "./progress.js";
import { drawStars } from "./stars.js";
import { layTrail, STRAIGHT, STRAIGHT_HEIGHT, spotOf, WIDTH } from "./trail.js";
import { describeStars, TITLES } from "./words.js";

/** @import { Level, Stars } from "./levels.js" */

/** Strokes on a 24 by 24 grid. The chapter of a grid shows a patch of it. @type {Record<string, string>} */
const EMBLEMS = {
  wall: "M3 5h18v14H3zM3 12h18M9 5v7M15 12v7",
  ends: "M3 12h10M13 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  loop: "M9 5h6a4 4 0 0 1 4 4v6a4 4 0 0 1-4 4H9a4 4 0 0 1-4-4V9a4 4 0 0 1 4-4",
  "cut-off": "M2 12h5M17 12h5M7 8v8M17 8v8M14 4l-4 16",
  wrap: "M2 12h6M16 12h6M5 9l3 3-3 3M19 9l3 3-3 3M12 4v16",
  holes: "M3 3h18v18H3zM9 9h6v6H9z",
  "inner-walls": "M3 3h18v18H3zM9 3v10M15 21V11",
  flow: "M12 3c4 5 6 8 6 12a6 6 0 0 1-12 0c0-4 2-7 6-12",
  "what-if": "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 2-2 3.5M12 20v.1",
};
/** Far round the colour wheel, so that no chapter looks like the next. */
const HUE_STEP = 67;

/** @type {(tag: string, attributes: Record<string, string>, ...children: Node[]) => SVGElement} */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @type {(whole: string, filled: string, height: number) => SVGElement} */
const drawPipe = (whole, filled, height) =>
  svg(
    "svg",
    {
      class: "trail",
      viewBox: `0 0 ${WIDTH} ${height}`,
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    },
    ...["casing", "bore"].map((name) => svg("path", { class: name, d: whole })),
    ...["water", "gleam"].map((name) => svg("path", { class: name, d: filled })),
  );

/** @param {string} idea */
const drawEmblem = (idea) =>
  idea in EMBLEMS
    ? svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: EMBLEMS[idea] }))
    : gridPicture(idea);

/** @type {(level: Level, stars: Stars) => [state: string, words: string]} */
function stateOf(level, stars) {
  const { number } = level;
  const won = stars.get(number);
  if (won)
    return ["solved", gettext("Level {number}: {stars}", { number, stars: describeStars(won, 3) })];
  if (won === 0) return ["skipped", gettext("Level {number}: skipped", { number })];
  if (isOpen(level, stars)) return ["next", gettext("Level {number}: play it now", { number })];
  return ["locked", gettext("Level {number}: not reached yet", { number })];
}

/** @type {(level: Level, stars: Stars) => HTMLElement} */
function drawLevel(level, stars) {
  const [state, words] = stateOf(level, stars);
  const won = stars.get(level.number);
  const stop = make(
    state === "locked" ? "span" : "a",
    { className: `stop ${state}` },
    make("span", { ariaHidden: "true" }, formatNumber(level.number)),
    make("span", { className: "unseen" }, words),
    won === undefined ? "" : drawStars([won > 0, won > 1, won > 2]),
  );
  if (state !== "locked") stop.setAttribute("href", addressOf(level.number));
  if (state === "next") stop.ariaCurrent = "step";
  stop.toggleAttribute("data-lesson", Boolean(level.lesson));
  return make("li", {}, stop);
}

/** @type {(levels: Level[], index: number, stars: Stars) => HTMLElement} */
function drawChapter(levels, index, stars) {
  const { stretches, height } = layTrail(levels.length);
  const reached = levels.filter((level) => isOpen(level, stars)).length;
  const isPassed = levels.every(({ number }) => stars.has(number));
  const won = levels.reduce((sum, { number }) => sum + (stars.get(number) ?? 0), 0);
  const sign = make(
    "header",
    {},
    drawPipe(STRAIGHT, reached ? STRAIGHT : "", STRAIGHT_HEIGHT),
    make("span", { className: "emblem", ariaHidden: "true" }, drawEmblem(levels[0].idea)),
    make("p", { className: "small" }, gettext("Chapter {number}", { number: index + 1 })),
    make("h2", {}, TITLES[levels[0].idea]),
    make("p", { className: "small" }, describeStars(won, 3 * levels.length)),
  );
  const stops = levels.map((level, place) => {
    const [stop, { x, y }] = [drawLevel(level, stars), spotOf(place)];
    stop.style.insetInlineStart = `${(100 * x) / WIDTH}%`;
    stop.style.insetBlockStart = `${(100 * y) / height}%`;
    return stop;
  });
  const filled = stretches.slice(0, isPassed ? undefined : reached).join("");
  const pipe = drawPipe(stretches.join(""), filled, height);
  const ground = make("div", { className: "ground" }, pipe, make("ol", {}, ...stops));
  ground.style.aspectRatio = `${WIDTH} / ${height}`;
  const chapter = make("section", { className: "chapter" }, sign, ground);
  chapter.style.setProperty("--hue", `${150 + HUE_STEP * index}`);
  return chapter;
}

/**
 * It goes with the template journey/map.html.
 * @param {HTMLElement} element
 * @param {Level[]} levels
 */
export function showMap(element, levels) {
  const ideas = [...new Set(levels.map(({ idea }) => idea))];
  const chapters = ideas.map((idea) => levels.filter((level) => level.idea === idea));
  followStars(() => {
    const { stars, total, next } = journey;
    const drawn = chapters.map((chapter, index) => drawChapter(chapter, index, stars));
    part(element, "chapters").replaceChildren(...drawn);
    setText(part(element, "total"), describeStars(total, 3 * levels.length));
    const goOn = part(element, "go-on", HTMLAnchorElement);
    setText(goOn, gettext("Play level {number}", { number: next }));
    goOn.href = addressOf(next);
    goOn.hidden = next > levels.length;
    part(element, "finished").hidden = !goOn.hidden;
    if (next > 1) element.querySelector(".next")?.scrollIntoView({ block: "center" });
  });
}
