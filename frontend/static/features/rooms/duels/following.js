import { Signal } from "../../../lib/signal.js";
import { request } from "../../../store/api.js";

/**
 * @import { Room } from "../room.js"
 * @import { Duel } from "./words.js"
 */

const RETRY = 2000;

/**
 * Reads a room's duel whenever the room changes. The first reading says that the player is there.
 * @param {Room} room
 * @returns {Signal<Duel>}
 */
export function followDuel(room) {
  /** @type {Signal<Duel>} */
  const changed = new Signal();
  let [latest, hasArrived] = [0, false];

  async function read() {
    const turn = ++latest;
    const { ok, status, body } = await request(hasArrived ? "GET" : "PUT", `duels/${room.code}/`);
    hasArrived ||= ok;
    if (turn !== latest || status === 404) return;
    if (ok) changed.send(body);
    else setTimeout(read, RETRY);
  }

  room.changed.listen(read);
  return changed;
}
