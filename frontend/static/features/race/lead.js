/** Who is ahead in a race, and who has won it. */

import { count, formatNumber, formatTime } from "../../lib/format.js";
import { hasBoard } from "../../shell/replays/commentary.js";
import { countJoined } from "../../shell/turning-words.js";

/** @import { Game, Outcome } from "../../rules/game.js" */

/**
 * How far a game has come: tiles joined to the pump, or points. Counting the tiles that lie right
 * would tell the player which turns are good.
 * @param {Game} game
 * @param {number} target the score that fills the bar
 */
export function progressOf(game, target = 0) {
  if (hasBoard(game)) {
    const { joined, total } = countJoined(game);
    return { amount: joined, whole: total, unit: "tile", figure: `${joined}/${total}` };
  }
  const { score = 0 } = game.outcome();
  return { amount: score, whole: Math.max(1, target), unit: "point", figure: formatNumber(score) };
}

/**
 * @param {string} game
 * @param {Game} mine
 * @param {Game} theirs
 * @returns {{side: number, words: string}} side: 1 if the player leads, -1 if the ghost, else 0
 */
export function leadOf(game, mine, theirs) {
  if (theirs.status === "solved") {
    const { turns = 0 } = theirs.outcome();
    // Being slower does not lose a race that goes by turns.
    const isOpen = game === "connect" && (mine.outcome().turns ?? 0) < turns;
    if (isOpen) return { side: 0, words: `The ghost took ${count(turns, "turn")}` };
    return { side: -1, words: "The ghost has finished" };
  }
  if (theirs.over && hasBoard(theirs)) return { side: 1, words: "The ghost is out" };
  const { amount, unit } = progressOf(mine);
  const gap = amount - progressOf(theirs).amount;
  if (!gap) return { side: 0, words: "Neck and neck" };
  const words = `${count(Math.abs(gap), unit)} ${gap > 0 ? "ahead" : "behind"}`;
  return { side: Math.sign(gap), words };
}

/**
 * The bars of a race that is over: the player's, then the ghost's, played to its end. Two solved
 * boards are equally full, so then the bars show what parted them, and `decider` says it.
 * @param {string} game
 * @param {Game[]} runners
 * @returns {{amount: number, whole: number, figure: string, decider?: string}[]}
 */
export function finalLanes(game, runners) {
  const outcomes = runners.map((runner) => runner.outcome());
  const most = Math.max(...outcomes.map(({ score = 0 }) => score));
  const lanes = runners.map((runner) => progressOf(runner, most));
  if (outcomes.every(({ status }) => status === "solved")) {
    const byTurns = game === "connect" && outcomes[0].turns !== outcomes[1].turns;
    const costs = outcomes.map(({ turns = 0, time }) => (byTurns ? turns : time));
    return costs.map((cost, lane) => ({
      ...lanes[lane],
      amount: (lanes[lane].whole * (Math.min(...costs) + 1)) / (cost + 1),
      decider: byTurns ? count(cost, "turn") : formatTime(cost),
    }));
  }
  // Every tile can be joined on a board that still has a loop or an open end.
  return lanes.map((lane, index) =>
    hasBoard(runners[index]) && outcomes[index].status !== "solved"
      ? { ...lane, amount: Math.min(lane.amount, lane.whole - 1), decider: "Unsolved" }
      : lane,
  );
}

/**
 * A race goes by what its game goes by: points, time, or in Pipe Connect turns and then time.
 * @param {string} game
 * @param {Outcome} mine
 * @param {Outcome} theirs
 * @returns {{side: number, words: string}}
 */
export function finishOf(game, mine, theirs) {
  /** @type {(gap: number, format: (size: number) => string) => {side: number, words: string}} */
  const by = (gap, format) => ({
    side: Math.sign(gap),
    words: gap ? `You ${gap > 0 ? "won" : "lost"} by ${format(Math.abs(gap))}` : "A dead heat",
  });
  if (mine.score !== undefined)
    return by(mine.score - (theirs.score ?? 0), (points) => count(points, "point"));
  const solved = [mine, theirs].filter(({ status }) => status === "solved");
  if (!solved.length) return { side: 0, words: "Neither of you solved it" };
  if (solved.length === 1)
    return solved[0] === mine ? { side: 1, words: "You won" } : { side: -1, words: "You lost" };
  const saved = (theirs.turns ?? 0) - (mine.turns ?? 0);
  if (game === "connect" && saved) return by(saved, (turns) => count(turns, "turn"));
  return by(theirs.time - mine.time, (time) =>
    time < 60_000 ? `${(time / 1000).toFixed(3)} s` : formatTime(time),
  );
}
