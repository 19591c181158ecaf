// Playing a game again from its header and moves. This loads every game; a page that needs only
// one imports that game's own file.

import { Arcade } from "./arcade/game.js";
import { Connect } from "./connect.js";
import { Flow } from "./flow.js";
import { choose, ReplayError, rulesFor } from "./game.js";
import { checkShapes } from "./moves.js";
import { Pipes } from "./pipes.js";
import { Rush } from "./rush.js";
import { Sprint } from "./sprint.js";

export { ReplayError };
export const GAMES = { connect: Connect, flow: Flow, pipes: Pipes, rush: Rush, sprint: Sprint };
const RUSH_MODES = { classic: Rush, rush: Rush, arcade: Arcade };

/**
 * The outcome of any JSON value that is a replay. Throws a ReplayError for the others.
 * @param {unknown} value
 */
export function replay(value) {
  const { game, refused } = play(value);
  if (refused >= 0) return { status: "invalid", move: refused };
  game.advance(Infinity);
  return game.outcome();
}

/**
 * The game with all of its moves made, advanced to `clock`.
 * @param {unknown} value
 * @param {number} clock
 */
export function resume(value, clock) {
  const { game, refused } = play(value);
  if (refused >= 0) throw new ReplayError(`Move ${refused} is against the rules.`);
  game.advance(clock);
  return game;
}

/**
 * Checks only the shape of some moves, and returns them.
 * @param {unknown} gameName
 * @param {unknown} moves
 * @returns {import("./game.js").Move[]}
 */
export function checkMoves(gameName, moves, version = 1) {
  const header = { game: `${gameName}`, version };
  return checkShapes(rulesFor(choose("game", gameName, GAMES), header).MOVES, moves);
}

/**
 * The game after its moves, and the index of the first that was refused, or -1.
 * @param {any} value
 */
function play(value) {
  if (typeof value !== "object" || !value || Array.isArray(value)) {
    throw new ReplayError("A replay must be a JSON object.");
  }
  if (!Number.isSafeInteger(value.version) || value.version < 1) {
    throw new ReplayError("Unknown version: use 1.");
  }
  /** @type {new (header: import("./game.js").Header) => Connect | Flow | Pipes | Rush | Sprint} */
  const Newest = choose("game", value.game, GAMES);
  const Versioned = rulesFor(Newest, value);
  const Rules = Versioned === Rush ? choose("mode", value.mode, RUSH_MODES) : Versioned;
  const game = new Rules(value);
  const moves = checkShapes(/** @type {any} */ (Rules).MOVES, value.moves);
  const refused = moves.findIndex((move) => !game.apply(move));
  return { game, refused };
}
