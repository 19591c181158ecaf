/** What a player has in a room and in a duel alike. */

import { Boards } from "../features/rooms/boards.js";
import { offerOwnGame } from "../features/rooms/own-game.js";
import { showStrip } from "../features/rooms/race.js";
import { offerReactions } from "../features/rooms/reactions.js";
import { RoundView } from "../features/rooms/round.js";
import { Seat } from "../features/rooms/seat.js";
import { part } from "../lib/dom.js";
import { loadBoard } from "./board.js";

/**
 * It reads the room last, once a run could be played.
 * @type {(element: HTMLElement, room: import("../features/rooms/room.js").Room) => Promise<void>}
 */
export async function takeSeat(element, room) {
  offerReactions(part(element, "reactions"), room);
  showStrip(part(element, "strip"), room);
  new Boards(part(element, "gallery"), room, true);
  const board = await loadBoard();
  const seat = new Seat(board, `room-${room.code}`);
  new RoundView(element, room, seat, board.game);
  offerOwnGame(element, room, seat);
  room.read();
}
