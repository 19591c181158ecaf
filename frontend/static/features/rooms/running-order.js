/** Who leads a round that is under way, and how far each has got. */

import { formatTime } from "../../lib/format.js";
import { formatNumber, gettext } from "../../lib/messages.js";
import { orderOf } from "../../rules/tables.js";
import { isOpen } from "./state.js";

/**
 * @import { Lane, Progress, Round } from "./state.js"
 *
 * @typedef {object} Runner
 * @property {number} number
 * @property {string} name
 * @property {number} rank shared by those who are level
 * @property {number} share of the bar, from 0 to 1
 * @property {string} figure
 * @property {"racing" | "finished" | "out"} stage
 */

/** @type {(lane: Lane, progress: Progress[string], most: number) => Omit<Runner, "rank"> & {lead: number}} */
function byScore(lane, { amount, done }, most) {
  const { number, name, score } = lane;
  const lead = score ?? amount;
  const stage = isOpen(lane) && !done ? "racing" : "finished";
  return { number, name, lead, stage, share: Math.max(0, lead / most), figure: formatNumber(lead) };
}

/** @type {typeof byScore} */
function byTime(lane, { amount, whole }) {
  const { number, name, status, time } = lane;
  const share = whole ? amount / whole : 0;
  if (isOpen(lane) || status === "pending") {
    const figure = whole ? `${amount}/${whole}` : "";
    return { number, name, lead: share, stage: "racing", share, figure };
  }
  // Translators: A player whose game has ended unsolved.
  if (time === null) return { number, name, lead: -1, stage: "out", share, figure: gettext("Out") };
  // Above any share of a board, and the sooner the higher.
  const lead = Number.MAX_SAFE_INTEGER - time;
  return { number, name, lead, stage: "finished", share: 1, figure: formatTime(time) };
}

/** @type {(round: Round, progress: Progress) => Runner[]} */
export function runningOrder({ lanes, table }, progress) {
  const measure = orderOf(table) === "score" ? byScore : byTime;
  /** @param {Lane} lane */
  const reached = ({ number }) => progress[number] ?? { amount: 0, whole: 0, done: false };
  const most = Math.max(1, ...lanes.map((lane) => lane.score ?? reached(lane).amount));
  const runners = lanes
    .map((lane) => measure(lane, reached(lane), most))
    .sort((one, other) => other.lead - one.lead);
  return runners.map(({ lead, ...runner }) => ({
    ...runner,
    rank: runners.findIndex((other) => other.lead === lead) + 1,
  }));
}
