import { Boards } from "../features/rooms/boards.js";
import { showPeople } from "../features/rooms/people.js";
import { byId, part } from "../lib/dom.js";
import { showRoom } from "./room-parts.js";

const element = byId("party");
const room = showRoom(element);
showPeople(part(element, "people"), room);
new Boards(part(element, "gallery"), room, false);
room.read();
