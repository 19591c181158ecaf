/**
 * Any game in figures and words, for those who watch or race it. A plain game gets what follows
 * from its outcome. A game that has more to say gives its own `commentary` in its kit.
 */

import { formatTime, formatTurns } from "../../lib/format.js";
import { formatNumber, gettext, ngettext } from "../../lib/messages.js";
import { definitionOf } from "../../rules/definitions.js";

/**
 * @import { Layout } from "../../board/layout.js"
 * @import { Drawing } from "../../draw/drawing.js"
 * @import { Definition, Order } from "../../rules/definitions.js"
 * @import { Game, Header, Move, Outcome } from "../../rules/game.js"
 * @import { Kit } from "../games.js"
 *
 * @typedef {[label: string, figure: string]} Figure
 * @typedef {{figure: string, detail: string}} Result what a game is judged by, and the rest
 * @typedef {{amount: number, whole: number, figure: string}} Progress
 */

/**
 * @template [G=any]
 * @typedef {object} Commentary
 * @property {Order} order what the game is judged by
 * @property {(header: Header, name: string) => string} title of a game that is on no table
 * @property {(game: G) => Figure[]} figures
 * @property {(outcome: Outcome) => Result} result
 * @property {Record<string, string>} [losses] the ways in which a puzzle can be lost, by status
 * @property {(game: G, layout: Layout) => (cell: number) => string} describe
 * @property {(kind: string) => string} nameMove
 * @property {(game: G, move: Move) => string} [tellMove] what a move did, for screen readers
 * @property {(gap: number) => string} [margin] a gap in the final score, if not in points
 * @property {(game: G, target: number) => Progress} progress `target` is the score that fills a bar
 * @property {(gap: number) => string} [lead] a gap in progress, if that says who is ahead
 * @property {(game: G) => number} [levelStart] when the present level began
 * @property {Drawing<G>} [aside] a strip beside the board
 */

/** @param {number} points */
export const formatPoints = (points) =>
  ngettext("{points} point", "{points} points", Math.abs(points), { points });

/**
 * A score in its game's unit.
 * @type {(game: string, score: number) => string}
 */
export const formatScore = (game, score) =>
  definitionOf(game)?.unit === "boards"
    ? ngettext("{count} board", "{count} boards", score)
    : formatPoints(score);

/** @type {(outcome: Outcome) => Result} */
function resultByScore({ score = 0, status }) {
  const detail = status === "unsolved" ? gettext("Unfinished") : gettext("Finished");
  return { figure: formatPoints(score), detail };
}

/** @type {(outcome: Outcome, order: Order) => Result} */
function resultOfSolved({ time, turns, hinted }, order) {
  const clock = formatTime(time);
  if (turns === undefined) {
    return { figure: clock, detail: hinted ? gettext("Solved, with a hint") : gettext("Solved") };
  }
  if (order === "turns") {
    const detail = hinted
      ? gettext("in {time}, with a hint", { time: clock })
      : gettext("in {time}", { time: clock });
    return { figure: formatTurns(turns), detail };
  }
  const detail = hinted
    ? ngettext("{count} turn, with a hint", "{count} turns, with a hint", turns)
    : formatTurns(turns);
  return { figure: clock, detail };
}

/**
 * @param {Outcome} outcome
 * @param {Order} order
 * @param {Commentary["losses"]} losses
 * @returns {Result}
 */
function puzzleResult(outcome, order, losses = {}) {
  const { status, time } = outcome;
  if (status === "solved") return resultOfSolved(outcome, order);
  const ending = status === "unsolved" ? gettext("Unfinished") : gettext("Not solved");
  const detail = gettext("at {time}", { time: formatTime(time) });
  return { figure: losses[status] ?? ending, detail };
}

/** @type {Pick<Commentary<Game>, "figures" | "progress" | "lead">} */
const BY_SCORE = {
  figures: (game) => [[gettext("Score"), formatNumber(game.outcome().score ?? 0)]],
  progress(game, target) {
    const { score = 0 } = game.outcome();
    return { amount: score, whole: Math.max(1, target), figure: formatNumber(score) };
  },
  lead: (gap) =>
    gap > 0
      ? ngettext("{count} point ahead", "{count} points ahead", gap)
      : ngettext("{count} point behind", "{count} points behind", -gap),
};

/**
 * Nothing is known of how near a plain puzzle is to its solution.
 * @type {typeof BY_SCORE}
 */
const BY_SOLVING = {
  figures: () => [],
  progress: ({ status }) => ({ amount: Number(status === "solved"), whole: 1, figure: "" }),
};

/** @type {(game: Kit & {definition: Definition}) => Commentary} */
export const commentaryOf = ({ definition: { order }, drawing, commentary }) => ({
  order,
  title: (_header, name) => name,
  result: (outcome) =>
    order === "score" ? resultByScore(outcome) : puzzleResult(outcome, order, commentary?.losses),
  describe: drawing.describe ?? (() => () => gettext("cell")),
  nameMove: (kind) => kind.replaceAll("-", " "),
  ...(order === "score" ? BY_SCORE : BY_SOLVING),
  ...commentary,
});
