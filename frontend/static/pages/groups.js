import { showGroups } from "../features/rooms/groups/list.js";
import { byId } from "../lib/dom.js";

showGroups(byId("main"));
