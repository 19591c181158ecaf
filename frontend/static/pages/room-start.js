import { offerFinding, offerMaking } from "../features/rooms/start.js";
import { offerWayBack } from "../features/rooms/way-back.js";
import { byId } from "../lib/dom.js";

offerWayBack(byId("room-start"));
offerMaking(byId("make-room", HTMLFormElement));
offerFinding(byId("find-room", HTMLFormElement));
