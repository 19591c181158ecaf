import { raceOn } from "../features/race/race.js";
import { offerLens } from "../features/tools/lens.js";
import { PipesPage } from "../games/pipes/page.js";
import { byId } from "../lib/dom.js";

const page = new PipesPage(byId("game"));
offerLens(page);

await raceOn(byId("main"), page, () => page.carryOn());
