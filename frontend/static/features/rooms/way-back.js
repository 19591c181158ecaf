/** A player who has wandered off, or closed the tab, needs no link to find their room again. */

import { part } from "../../lib/dom.js";
import { request } from "../../store/api.js";
import { storage } from "../../store/device.js";

const NAME = "room";
const RECENT = 60 * 60 * 1000;

/** @param {import("./room.js").Room} room */
export function rememberRoom(room) {
  const forget = () => storage.readObject(NAME).code === room.code && storage.remove(NAME);
  room.changed.listen(([{ you, kind, code }, before]) => {
    if (you && kind === "party") storage.write(NAME, { code, at: Date.now() });
    else if (!you && before?.you) forget();
  });
  room.lost.listen(forget);
}

/** For a player who has gone on to a duel, and would lose it by going back to the room. */
export function stopOfferingRoom() {
  const { code } = storage.readObject(NAME);
  if (code) storage.write(NAME, { code });
}

/**
 * It does not ask the server, which would take the player to be in the room and deal them in.
 * @param {HTMLAnchorElement} link
 */
export function offerRecentRoom(link) {
  const { code, at = 0 } = storage.readObject(NAME);
  if (Date.now() - at < RECENT) Object.assign(link, { href: `/room/${code}/`, hidden: false });
}

/** @param {HTMLElement} element with the link `way-back` */
export async function offerWayBack(element) {
  const { code } = storage.readObject(NAME);
  if (!code) return;
  const { status, body } = await request("GET", `rooms/${code}/`);
  const link = part(element, "way-back", HTMLAnchorElement);
  link.href = `/room/${code}/`;
  link.hidden = !body.you;
  if (!body.you && [200, 403, 404].includes(status)) storage.remove(NAME);
}
