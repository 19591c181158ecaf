// What a solved game's log shows without any reasoning: pauses, turns, and when each tile was set.

import { Flow } from "../flow.js";
import { choose, ReplayError, startGame } from "../game.js";
import { Pipes } from "../pipes.js";

/**
 * @import { Header, Replay } from "../game.js"
 * @import { Turning } from "../turning.js"
 *
 * @typedef {object} Moment a point in a game, and what lasted from there
 * @property {number} index how many moves had been made
 * @property {number} at
 * @property {number} length in milliseconds
 *
 * @typedef {Moment & {cell: number, tile: number}} Slip a lock on a tile that lay wrongly
 * @typedef {ReturnType<typeof trace>} Trace
 */

/** @type {Record<string, new (header: Header) => Turning>} */
const COACHED = { pipes: Pipes, flow: Flow };

/** @param {Replay} replay */
const start = (replay) => startGame(choose("game", replay.game, COACHED), replay);

/**
 * The game after so many of its moves.
 * @param {Replay} replay
 */
export function gameAfter(replay, count = replay.moves.length) {
  const game = start(replay);
  for (const move of replay.moves.slice(0, count)) game.apply(move);
  return game;
}

/** @param {Replay} replay */
export function trace(replay) {
  const { board, tiles: solution, status, time } = gameAfter(replay);
  if (status !== "solved") throw new ReplayError("Only a solved game can be reviewed.");
  const game = start(replay);
  const cells = [...solution.keys()];
  const lying = game.tiles.slice();
  /** By cell: the index of the last move that turned it, and of the first that was made on it. */
  const [lastTurned, firstTouched] = [cells.map(() => -1), cells.map(() => Infinity)];
  const spent = cells.map(() => 0);
  /** @type {Moment[]} */
  const pauses = [];
  /** Each cell's first. @type {Map<number, Slip>} */
  const slips = new Map();
  const unmended = new Set();
  let [turns, charged] = [0, 0];

  replay.moves.forEach((move, index) => {
    const [now, kind, target] = move;
    const [at, counted] = [replay.moves[index - 1]?.[0] ?? 0, game.turns];
    if (!game.apply(move)) return;
    pauses.push({ index, at, length: now - at });
    // A restart sets the game's own count back.
    turns += Math.max(0, game.turns - counted);
    if (target !== undefined) {
      spent[target] += now - charged;
      charged = now;
      if (!kind.startsWith("note")) firstTouched[target] = Math.min(firstTouched[target], index);
    }
    for (const cell of target === undefined ? cells : [target]) {
      const tile = game.tiles[cell];
      if (tile !== lying[cell]) lastTurned[cell] = index;
      lying[cell] = tile;
      const isSlip = game.locked[cell] && tile !== solution[cell];
      const slip = slips.get(cell);
      if (isSlip && !slip) {
        slips.set(cell, { index: index + 1, at: now, length: 0, cell, tile });
        unmended.add(cell);
      } else if (!isSlip && slip && unmended.delete(cell)) slip.length = now - slip.at;
    }
  });
  const found = { turns, spent, pauses, slips: [...slips.values()] };
  return { replay, board, solution, time, lastTurned, firstTouched, ...found };
}
