import { announce } from "../features/rooms/announcer.js";
import { Boards } from "../features/rooms/boards.js";
import { DuelView } from "../features/rooms/duels/duel.js";
import { offerOwnGame } from "../features/rooms/own-game.js";
import { showRace, showStrip } from "../features/rooms/race.js";
import { offerReactions, showReactions } from "../features/rooms/reactions.js";
import { Room } from "../features/rooms/room.js";
import { RoundView } from "../features/rooms/round.js";
import { Seat } from "../features/rooms/seat.js";
import { showTroubles } from "../features/rooms/troubles.js";
import { byId, part } from "../lib/dom.js";
import { loadBoard } from "./board.js";

const element = byId("party");
const room = new Room(element.dataset.code ?? "");
showTroubles(element, room);
showReactions(element, room);
offerReactions(part(element, "reactions"), room);
showRace(part(element, "race"), room);
showStrip(part(element, "strip"), room);
new Boards(part(element, "gallery"), room, true);
announce(room);
new DuelView(element, room);

const board = await loadBoard();
const seat = new Seat(board, `room-${room.code}`);
new RoundView(element, room, seat, board.game);
offerOwnGame(element, room, seat);
room.read();
