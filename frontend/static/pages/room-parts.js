/** What a player's page and the projector both show of a room. */

import { announce } from "../features/rooms/announcer.js";
import { showHeadline } from "../features/rooms/headline.js";
import { offerChoice, offerHosting } from "../features/rooms/hosting.js";
import { followPlaces } from "../features/rooms/places.js";
import { showRace } from "../features/rooms/race.js";
import { showReactions } from "../features/rooms/reactions.js";
import { Room } from "../features/rooms/room.js";
import { showTroubles } from "../features/rooms/troubles.js";
import { GamePicker } from "../games/pipes/picker.js";
import { byId, part } from "../lib/dom.js";

/** @param {HTMLElement} element */
export function showRoom(element) {
  const room = new Room(element.dataset.code ?? "");
  for (const show of [showTroubles, showHeadline, followPlaces, showReactions]) show(element, room);
  showRace(part(element, "race"), room);
  offerHosting(part(element, "hosting"), room);
  const picker = new GamePicker(byId("choosing-form", HTMLFormElement));
  offerChoice(part(element, "change-game"), byId("choosing", HTMLDialogElement), picker, room);
  announce(room);
  return room;
}
