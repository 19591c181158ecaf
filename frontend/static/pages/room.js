import { Boards } from "../features/rooms/boards.js";
import { offerLink } from "../features/rooms/invite.js";
import { offerJoining } from "../features/rooms/joining.js";
import { offerOwnGame } from "../features/rooms/own-game.js";
import { PersonDialog, showPeople } from "../features/rooms/people.js";
import { showStrip } from "../features/rooms/race.js";
import { offerReactions } from "../features/rooms/reactions.js";
import { RoundView } from "../features/rooms/round.js";
import { Seat } from "../features/rooms/seat.js";
import { byId, part } from "../lib/dom.js";
import { loadBoard } from "./board.js";
import { showRoom } from "./room-parts.js";

const element = byId("party");
const room = showRoom(element);
const rename = offerJoining(part(element, "join", HTMLFormElement), room);
const person = new PersonDialog(byId("person", HTMLDialogElement), room, rename);
showPeople(part(element, "people"), room, (member) => person.open(member));
offerLink(part(element, "invite"));
offerReactions(part(element, "reactions"), room);
showStrip(part(element, "strip"), room);
new Boards(part(element, "gallery"), room, true);

const board = await loadBoard();
const seat = new Seat(board, `room-${room.code}`);
new RoundView(element, room, seat, board.game);
offerOwnGame(element, room, seat);
room.read();
