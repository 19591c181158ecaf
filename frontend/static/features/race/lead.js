/** Who is ahead in a race, and who has won it. */

import { formatTime, formatTurns } from "../../lib/format.js";
import { gettext, language, ngettext } from "../../lib/messages.js";

/**
 * @import { Order } from "../../rules/definitions.js"
 * @import { Game, Outcome } from "../../rules/game.js"
 * @import { Commentary, Progress } from "../../shell/replays/commentary.js"
 *
 * @typedef {{side: number, words: string}} Lead side: 1 if the player leads, -1 if the ghost, else 0
 * @typedef {Progress & {decider?: string}} Lane
 */

const SECONDS = new Intl.NumberFormat(language, { minimumFractionDigits: 3 });

/** @type {(commentary: Commentary, mine: Game, theirs: Game) => Lead} */
export function leadOf({ order, progress, lead }, mine, theirs) {
  if (order !== "score" && theirs.over) return leadOverFinished(order, mine, theirs);
  if (!lead) return { side: 0, words: gettext("The ghost is still playing") };
  const gap = progress(mine, 0).amount - progress(theirs, 0).amount;
  return { side: Math.sign(gap), words: gap ? lead(gap) : gettext("Neck and neck") };
}

/** @type {(order: Order, mine: Game, theirs: Game) => Lead} */
function leadOverFinished(order, mine, theirs) {
  if (theirs.status !== "solved") return { side: 1, words: gettext("The ghost is out") };
  const { turns = 0 } = theirs.outcome();
  // Being slower does not lose a race that goes by turns.
  if (order === "turns" && (mine.outcome().turns ?? 0) < turns) {
    const words = ngettext("The ghost took {count} turn", "The ghost took {count} turns", turns);
    return { side: 0, words };
  }
  return { side: -1, words: gettext("The ghost has finished") };
}

/**
 * The bars of a race that is over: the player's, then the ghost's, played to its end. Two solved
 * boards are equally full, so then the bars show what parted them, and `decider` says it.
 * @type {(commentary: Commentary, runners: Game[]) => Lane[]}
 */
export function finalLanes({ order, progress }, runners) {
  const outcomes = runners.map((runner) => runner.outcome());
  const most = Math.max(...outcomes.map(({ score = 0 }) => score));
  const lanes = runners.map((runner) => progress(runner, most));
  if (order === "score") return lanes;
  if (outcomes.every(({ status }) => status === "solved")) {
    const byTurns = order === "turns" && outcomes[0].turns !== outcomes[1].turns;
    const costs = outcomes.map(({ turns = 0, time }) => (byTurns ? turns : time));
    return costs.map((cost, lane) => ({
      ...lanes[lane],
      amount: (lanes[lane].whole * (Math.min(...costs) + 1)) / (cost + 1),
      decider: byTurns ? formatTurns(cost) : formatTime(cost),
    }));
  }
  // Every tile can be joined on a board that still has a loop or an open end.
  return lanes.map((lane, index) =>
    outcomes[index].status === "solved"
      ? lane
      : { ...lane, amount: Math.min(lane.amount, lane.whole - 1), decider: gettext("Unsolved") },
  );
}

/** By how much a race was won, or lost if the gap is negative. @type {Record<Order, (gap: number) => string>} */
const MARGINS = {
  score: (gap) =>
    gap > 0
      ? ngettext("You won by {count} point", "You won by {count} points", gap)
      : ngettext("You lost by {count} point", "You lost by {count} points", -gap),
  turns: (gap) =>
    gap > 0
      ? ngettext("You won by {count} turn", "You won by {count} turns", gap)
      : ngettext("You lost by {count} turn", "You lost by {count} turns", -gap),
  time(gap) {
    const size = Math.abs(gap);
    if (size >= 60_000) {
      const gaps = { time: formatTime(size) };
      return gap > 0 ? gettext("You won by {time}", gaps) : gettext("You lost by {time}", gaps);
    }
    const gaps = { seconds: SECONDS.format(size / 1000) };
    return gap > 0
      ? gettext("You won by {seconds} s", gaps)
      : gettext("You lost by {seconds} s", gaps);
  },
};

/** @type {(unit: Order, gap: number) => Lead} */
const decidedBy = (unit, gap) => ({
  side: Math.sign(gap),
  words: gap ? MARGINS[unit](gap) : gettext("A dead heat"),
});

/**
 * A race goes by what its game goes by. Equal turns are parted by time, and equal scores by
 * `scored_at`, where a game has that.
 * @type {(order: Order, mine: Outcome, theirs: Outcome, margin?: Commentary["margin"]) => Lead}
 */
export function finishOf(order, mine, theirs, margin = MARGINS.score) {
  if (order === "score") {
    const gap = (mine.score ?? 0) - (theirs.score ?? 0);
    if (gap) return { side: Math.sign(gap), words: margin(gap) };
    return decidedBy("time", (theirs.scored_at ?? 0) - (mine.scored_at ?? 0));
  }
  const [iSolved, theySolved] = [mine, theirs].map(({ status }) => status === "solved");
  if (!iSolved && !theySolved) return { side: 0, words: gettext("Neither of you solved it") };
  if (!theySolved) return { side: 1, words: gettext("You won") };
  if (!iSolved) return { side: -1, words: gettext("You lost") };
  const saved = (theirs.turns ?? 0) - (mine.turns ?? 0);
  if (order === "turns" && saved) return decidedBy("turns", saved);
  return decidedBy("time", theirs.time - mine.time);
}
