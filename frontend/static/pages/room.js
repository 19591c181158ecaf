import { offerLink } from "../features/rooms/invite.js";
import { offerJoining } from "../features/rooms/joining.js";
import { PersonDialog, showPeople } from "../features/rooms/people.js";
import { rememberRoom } from "../features/rooms/way-back.js";
import { byId, part } from "../lib/dom.js";
import { showRoom } from "./room-parts.js";
import { takeSeat } from "./room-seat.js";

const element = byId("party");
const room = showRoom(element);
const form = part(element, "join", HTMLFormElement);
const rename = offerJoining(form, room, part(element, "headline"));
rememberRoom(room);
const person = new PersonDialog(byId("person", HTMLDialogElement), room, rename);
showPeople(part(element, "people"), room, (member) => person.open(member));
offerLink(part(element, "invite"));
await takeSeat(element, room);
