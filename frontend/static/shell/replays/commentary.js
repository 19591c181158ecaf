/**
 * Any game in figures and words. What is said follows from what the game has (a score, levels, a
 * board that turns), so a new game gets whatever applies to it.
 */

import { describeSpot } from "../../board/words.js";
import { RUSH_WORDING } from "../../games/rush/words.js";
import { capital, count, formatNumber, formatTime, tableTitle } from "../../lib/format.js";
import { countJoined, describeCells } from "../turning-words.js";

/**
 * @import { Layout } from "../../board/layout.js"
 * @import { Game, Move, Outcome, Replay } from "../../rules/game.js"
 * @import { Rush } from "../../rules/rush.js"
 * @import { Turning } from "../../rules/turning.js"
 */

/**
 * @param {Game} game
 * @returns {game is Rush}
 */
export const hasQueue = (game) => "queue" in game;

/**
 * @param {Game} game
 * @returns {game is Turning}
 */
export const hasBoard = (game) => "board" in game;

/** @type {Record<string, string>} */
const GAME_NAMES = { rush: "Pipe Rush", connect: "Pipe Connect" };

/** @type {Record<string, string>} */
const ENDINGS = {
  unsolved: "Unfinished",
  sealed: "Sealed in",
  ended: "Stopped",
  timeout: "The hour ran out",
};

/** @type {Record<string, string>} */
const MOVE_NAMES = {
  cw: "turn",
  ccw: "turn back",
  half: "half turn",
  mark: "set a checkpoint",
  back: "back to the checkpoint",
  keep: "drop the checkpoint",
};

/** @type {(table: string | null, replay: Replay) => string} */
export function titleOf(table, { game, board }) {
  if (table) return tableTitle(table);
  const size = board?.match(/^\d+x\d+/)?.[0].replace("x", "×") ?? "";
  return `${GAME_NAMES[game] ?? capital(game)} ${size}`.trim();
}

/** @type {(game: Game) => [label: string, figure: string][]} */
export function figuresOf(game) {
  const { score, turns } = game.outcome();
  /** @type {[string, string][]} */
  const figures = [];
  if (score !== undefined) figures.push(["Score", formatNumber(score)]);
  if (turns !== undefined) figures.push(["Turns", formatNumber(turns)]);
  if (hasQueue(game))
    figures.push(["Level", String(game.level)], ["Length", `${game.length}/${game.goal}`]);
  if (hasBoard(game)) {
    const { joined, total } = countJoined(game);
    figures.push(["Joined", `${joined}/${total}`]);
  }
  return figures;
}

/**
 * The figure that a game is judged by, and the rest of its outcome.
 * @type {(replay: Replay, outcome: Outcome) => {figure: string, detail: string}}
 */
export function resultWords({ game }, { status, time, score, cleared, turns, hinted }) {
  const ending = ENDINGS[status] ?? capital(status);
  if (score !== undefined) {
    const detail = cleared === undefined ? ending : `${count(cleared, "level")} cleared`;
    return { figure: count(score, "point"), detail };
  }
  const [clock, effort] = [formatTime(time), turns === undefined ? ending : count(turns, "turn")];
  const hint = hinted ? ", with a hint" : "";
  if (status !== "solved") return { figure: ending, detail: `at ${clock}` };
  if (game === "connect") return { figure: effort, detail: `in ${clock}${hint}` };
  return { figure: clock, detail: effort + hint };
}

/** @type {(game: Game, layout: Layout) => (cell: number) => string} */
export function cellWords(game, layout) {
  if (hasQueue(game)) return RUSH_WORDING.describe(game, layout);
  return hasBoard(game) ? describeCells(game) : () => "cell";
}

/** @type {(move: Move, layout: Layout, describe: (cell: number) => string) => string} */
export function moveWords([, kind, cell], layout, describe) {
  const name = MOVE_NAMES[kind] ?? kind.replace("-", " ");
  if (cell === undefined) return name;
  return `${name} at ${describeSpot(layout.spot(cell))}: ${describe(cell)}`;
}
