/**
 * @import { Drawing } from "../../board/stage.js"
 * @import { Game, Header, Outcome, Replay } from "../../rules/game.js"
 *
 * @typedef {object} Recording a replay, with what is learnt from playing it through once
 * @property {new (header: Header) => Game} Rules
 * @property {Replay} replay up to its first refused move
 * @property {Outcome} outcome
 * @property {number[]} levels when each began; empty in a game without levels
 *
 * @typedef {Recording & {drawing: Drawing<Game>}} Loaded
 */

/**
 * A game's rules and drawing are the default exports of the files that have its name.
 * @param {Replay} replay
 * @returns {Promise<Loaded>}
 */
export async function loadRecording(replay) {
  if (!/^[a-z]+$/.test(replay.game)) throw new Error("That is not the name of a game.");
  const [rules, drawing] = await Promise.all([
    import(`../../rules/${replay.game}.js`),
    import(`../../draw/${replay.game}.js`),
  ]);
  return { ...record(rules.default, replay), drawing: drawing.default };
}

/**
 * @param {new (header: Header) => Game} Rules
 * @param {Replay} replay
 * @returns {Recording}
 */
export function record(Rules, replay) {
  /** @type {Game & {startedAt?: number}} */
  const game = new Rules(replay);
  const starts = new Set([game.startedAt]);
  const refused = replay.moves.findIndex((move) => {
    const taken = game.apply(move);
    starts.add(game.startedAt);
    return !taken;
  });
  // Trying the refused move has advanced the game, so this one is spoilt.
  if (refused >= 0) return record(Rules, { ...replay, moves: replay.moves.slice(0, refused) });
  game.advance(Infinity);
  const levels = [...starts.add(game.startedAt)].filter((start) => start !== undefined);
  return { Rules, replay, outcome: game.outcome(), levels };
}
