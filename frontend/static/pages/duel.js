import { announce } from "../features/rooms/announcer.js";
import { DuelView } from "../features/rooms/duels/duel.js";
import { showRace } from "../features/rooms/race.js";
import { showReactions } from "../features/rooms/reactions.js";
import { Room } from "../features/rooms/room.js";
import { showTroubles } from "../features/rooms/troubles.js";
import { openReport } from "../features/tables/report.js";
import { byId, part } from "../lib/dom.js";
import { takeSeat } from "./room-seat.js";

const element = byId("party");
const room = new Room(element.dataset.code ?? "");
showTroubles(element, room);
showReactions(element, room);
showRace(part(element, "race"), room);
announce(room);
new DuelView(element, room, (name) => openReport(`duels/${room.code}/`, name));
await takeSeat(element, room);
