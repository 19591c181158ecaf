/** How far a player has got in each mode, which decides on the guided level and on practice. */

import { preferences, records } from "../../store/device.js";

/** Where the device keeps a game of practice. */
export const PRACTICE = "rush-practice";

/** @param {string} mode */
export const levelReached = (mode) =>
  Math.min(999, Number.parseInt(preferences.get(`rush-level-${mode}`, ""), 10) || 1);

/** @param {import("../../shell/session.js").Session<import("../../rules/laying.js").Laying>} session */
export function noteLevels({ match: { game, ticked } }) {
  let noted = levelReached(game.mode);
  ticked.listen(() => {
    if (game.level <= noted) return;
    noted = game.level;
    preferences.set(`rush-level-${game.mode}`, `${noted}`);
  });
}

/**
 * Arcade has a guided level of its own, for the reserve. It teaches the other modes too.
 * @param {string} mode
 */
export function needsGuide(mode) {
  const guided = preferences.get("rush-guided", "");
  if (mode === "arcade") return guided !== mode && !("rush-arcade" in records.bests);
  return !guided && !Object.keys(records.bests).some((table) => table.startsWith("rush-"));
}

/** @param {string} mode */
export const noteGuided = (mode) => needsGuide(mode) && preferences.set("rush-guided", mode);
