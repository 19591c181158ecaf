import { offerFinding, offerMaking } from "../features/rooms/start.js";
import { byId } from "../lib/dom.js";

offerMaking(byId("make-room", HTMLFormElement));
offerFinding(byId("find-room", HTMLFormElement));
