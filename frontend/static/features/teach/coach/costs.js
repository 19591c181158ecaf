/** The kinds of reasoning that cost a player most. It goes with parts/coach.html. */

import { make, oneAtATime, part, setText } from "../../../lib/dom.js";
import { gettext, ngettext } from "../../../lib/messages.js";
import { definitionOf } from "../../../rules/definitions.js";
import { readTable } from "../../../rules/tables.js";
import { randomSeed } from "../../../shell/new-game.js";
import { records } from "../../../store/device.js";
import { askCoach, replaysOf } from "./asking.js";
import { formatSpan } from "./words.js";

/** @import { Cost, KINDS } from "../../../rules/coach/review.js" */

const [FEWEST_GAMES, MOST_GAMES, KINDS_SHOWN] = [5, 20, 3];

/** @type {Record<string, [name: string, rule: string]>} */
const WORDS = {
  wall: [gettext("Walls"), gettext("No pipe can point at a wall.")],
  neighbour: [gettext("Neighbours"), gettext("A tile must fit the settled tiles around it.")],
  "either-way": [
    gettext("Either way"),
    gettext("An unsettled tile can show the same side however it ends up."),
  ],
  ends: [gettext("Dead ends"), gettext("Dead ends must not close each other off.")],
  loop: [gettext("Loops"), gettext("No pipe may close a loop.")],
  "cut-off": [gettext("Cut-off groups"), gettext("No group may be cut off from the rest.")],
  "what-if": [gettext("What-ifs"), gettext("Try one way in your head, and see if it goes wrong.")],
};

/** A board on no table may be of any game, which only its replay tells. */
function latestSolved() {
  const solved = records.history.filter(({ outcome }) => outcome?.status === "solved");
  const tables = [...new Set(solved.map(({ table }) => table))];
  const coached = tables.filter((table) => {
    const key = readTable(table);
    return !key || definitionOf(key.game)?.coached;
  });
  return solved.filter(({ table }) => coached.includes(table)).slice(-MOST_GAMES);
}

/** @param {HTMLElement} element */
export function followCosts(element) {
  /** @type {string | undefined} */
  let studied;
  async function update() {
    const ids = latestSolved().map(({ id }) => id);
    if (`${ids}` === studied) return;
    studied = `${ids}`;
    const { news, costs = [] } = await study(ids).catch(() => ({
      news: gettext("Your games could not be reviewed. Check your connection."),
      costs: [],
    }));
    if (`${ids}` !== studied) return;
    setText(part(element, "coach-news"), news);
    const rows = costs.slice(0, KINDS_SHOWN).map((cost) => costRow(element, cost, costs[0].time));
    part(element, "costs").replaceChildren(...rows);
  }
  records.changed.listen(update);
  update();
}

/** @type {(ids: string[]) => Promise<{news: string, costs?: Cost[]}>} */
async function study(ids) {
  const replays = (await replaysOf(ids)).flatMap((replay) =>
    replay && definitionOf(replay.game)?.coached ? [replay] : [],
  );
  if (replays.length < FEWEST_GAMES) {
    const news = ngettext(
      "Solve {count} more board of Pipes, and this will show which reasoning costs you most.",
      "Solve {count} more boards of Pipes, and this will show which reasoning costs you most.",
      FEWEST_GAMES - replays.length,
    );
    return { news };
  }
  const costs = await askCoach("costsOf", replays);
  const news = costs.length
    ? ngettext(
        "The reasoning that you stalled on longest, in your last {count} solve:",
        "The reasoning that you stalled on longest, in your last {count} solves:",
        replays.length,
      )
    : gettext("You have not stalled lately. Try a bigger board.");
  return { news, costs };
}

/** @type {(element: HTMLElement, cost: Cost, most: number) => HTMLElement} */
function costRow(element, { kind, time, stalls }, most) {
  const [name, rule] = WORDS[kind];
  const ariaLabel = gettext("Practise: {kind}", { kind: name });
  const practise = make("button", { ariaLabel }, gettext("Practise"));
  practise.onclick = oneAtATime(practise, async () => {
    const wanted = /** @type {keyof typeof KINDS} */ (kind);
    const board = await askCoach("dealPractice", wanted, randomSeed()).catch(() => "");
    if (board) return location.assign(`/pipes/#${board}`);
    const trouble = gettext("The dealer could not be loaded. Check your connection.");
    setText(part(element, "coach-news"), trouble);
  });
  const figures = ngettext("{span} in {count} stall", "{span} in {count} stalls", stalls, {
    span: formatSpan(time),
  });
  const text = make(
    "div",
    {},
    make("h3", {}, name),
    make("progress", { max: most, value: time, ariaHidden: "true" }),
    make("p", {}, figures),
    make("p", { className: "muted small" }, rule),
  );
  return make("li", { className: "card" }, text, practise);
}
