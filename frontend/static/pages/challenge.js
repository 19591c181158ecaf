import { Attempt } from "../features/rooms/challenges/attempt.js";
import { Challenge } from "../features/rooms/challenges/challenge.js";
import { showGhost } from "../features/rooms/challenges/ghost.js";
import { showLobby } from "../features/rooms/challenges/lobby.js";
import { showReplays } from "../features/rooms/challenges/replays.js";
import { showStandings } from "../features/rooms/challenges/standings.js";
import { offerLink } from "../features/rooms/invite.js";
import { Seat } from "../features/rooms/seat.js";
import { flagButton } from "../features/tables/report-button.js";
import { byId, part } from "../lib/dom.js";
import { loadBoard } from "./board.js";

const element = byId("challenge");
const { code = "" } = element.dataset;
const seat = new Seat(await loadBoard(), `room-${code}`);
const challenge = new Challenge(code);
showLobby(element, challenge);
showStandings(part(element, "standings"), challenge, flagButton);
showReplays(part(element, "gallery"), challenge);
showGhost(part(element, "strip"), challenge, seat);
offerLink(part(element, "invite"));
// A newcomer needs the game's rules before the clock runs, and its template has them below the board.
const [_heading, ...rules] = byId("how-to-play").children;
part(element, "rules").append(...rules.map((rule) => rule.cloneNode(true)));
new Attempt(element, challenge, seat);
challenge.read();
