import { formatClock } from "../../lib/format.js";
import { gettext } from "../../lib/messages.js";

/** @import { Room } from "./room.js" */

const MOMENT = 100;

/** @param {() => void} action */
export const everyMoment = (action) => setInterval(action, MOMENT);

/** @type {(moment: number, room: Room) => number} */
export const secondsUntil = (moment, room) => Math.max(0, Math.ceil((moment - room.now()) / 1000));

/**
 * Null until someone has finished, and once the round has closed.
 * @param {Room} room
 */
export function secondsLeft(room) {
  const round = room.state?.round;
  return round?.state === "playing" && round.last_call ? secondsUntil(round.closes_at, room) : null;
}

/** @param {number} seconds */
export const formatSeconds = (seconds) => formatClock(1000 * seconds);

/** In words, or nothing. @param {Room} room */
export function timeLeft(room) {
  const left = secondsLeft(room);
  return left === null ? "" : gettext("{time} left", { time: formatSeconds(left) });
}
