import { chooseControl } from "../features/controls/chooser.js";
import { Swipes } from "../features/controls/swipe.js";
import { raceOn } from "../features/race/race.js";
import { offerLens } from "../features/tools/lens.js";
import * as water from "../games/flow/water.js";
import { knowFlow, PipesPage } from "../games/pipes/page.js";
import { byId } from "../lib/dom.js";

const page = new PipesPage(byId("game"));
knowFlow(water);
offerLens(page);
new Swipes(page);
for (const button of document.querySelectorAll("[data-controls]"))
  button.addEventListener("click", chooseControl);

await raceOn(byId("main"), page, () => page.carryOn());
