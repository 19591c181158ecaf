import { FAST_PACE } from "../laying.js";
import { PIECES } from "../pieces.js";

/** From this tension on, the player is warned in every way. */
export const ALARM = 0.5;

/**
 * How near the brew is to a spill that would end the game, from 0 to 1.
 * @param {import("./game.js").Arcade} game
 * @param {number} time
 */
export function tensionOf(game, time) {
  if (game.over || game.bonus) return 0;
  const { ahead, isAtEnd } = game.lookAhead();
  if (game.path.length + ahead.length >= game.goal && (game.end < 0 || isAtEnd)) return 0;
  const pace = game.fast ? FAST_PACE : game.pace;
  const delays = ahead.reduce((sum, { cell }) => sum + PIECES[game.pieces[cell]].delay, 0);
  const left = (game.path.at(-1)?.leavesAt ?? game.pourAt) - time + delays * pace;
  return Math.max(0, Math.min(1, 1 - left / Math.max(4000, 2 * pace)));
}
