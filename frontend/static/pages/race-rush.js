import { raceOn } from "../features/race/race.js";
import { RushPage } from "../games/rush/page.js";
import { byId } from "../lib/dom.js";

const page = new RushPage(byId("game"));

await raceOn(byId("main"), page, () => page.uncover());
