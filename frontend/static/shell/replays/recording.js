import { startGame } from "../../rules/game.js";
import { loadGame } from "../games.js";
import { commentaryOf } from "./commentary.js";

/**
 * @import { Drawing } from "../../draw/drawing.js"
 * @import { Definition } from "../../rules/definitions.js"
 * @import { Game, Header, Outcome, Replay } from "../../rules/game.js"
 * @import { Commentary } from "./commentary.js"
 *
 * @typedef {object} Recording a replay, with what is learnt from playing it through once
 * @property {new (header: Header) => Game} Rules
 * @property {Replay} replay up to its first refused move
 * @property {Game} finished the game at its end
 * @property {Outcome} outcome
 * @property {number[]} levels when each began; empty in a game without levels
 *
 * @typedef {Recording & {definition: Definition, drawing: Drawing<Game>, commentary: Commentary}} Loaded
 */

/**
 * Throws what `loadGame` does.
 * @param {Replay} replay
 * @returns {Promise<Loaded>}
 */
export async function loadRecording(replay) {
  const game = await loadGame(replay);
  const { Rules, definition, drawing } = game;
  const commentary = commentaryOf(game);
  return { ...record(Rules, replay, commentary.levelStart), definition, drawing, commentary };
}

/**
 * @param {new (header: Header) => Game} Rules
 * @param {Replay} replay
 * @param {Commentary["levelStart"]} [levelStart]
 * @returns {Recording}
 */
export function record(Rules, replay, levelStart) {
  const game = startGame(Rules, replay);
  /** @type {Set<number>} */
  const starts = new Set();
  const noteLevel = () => levelStart && starts.add(levelStart(game));
  noteLevel();
  for (const [index, move] of replay.moves.entries()) {
    // Trying a refused move advances the game, which spoils it.
    if (!game.apply(move))
      return record(Rules, { ...replay, moves: replay.moves.slice(0, index) }, levelStart);
    noteLevel();
  }
  game.advance(Infinity);
  noteLevel();
  return { Rules, replay, finished: game, outcome: game.outcome(), levels: [...starts] };
}
