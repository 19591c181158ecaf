import { listLevels } from "../features/journey/levels.js";
import { showMap } from "../features/journey/map.js";
import { byId } from "../lib/dom.js";

showMap(byId("map"), listLevels(JSON.parse(String(byId("levels").textContent))));
