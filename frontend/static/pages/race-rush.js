import { raceOn } from "../features/race/race.js";
import { displayRush } from "../games/rush/display.js";
import { watchRushInput } from "../games/rush/input.js";
import { RUSH_WORDING } from "../games/rush/words.js";
import { byId } from "../lib/dom.js";
import { GamePage } from "../shell/game-page.js";

const page = new GamePage(byId("game"), RUSH_WORDING);
displayRush(page);
watchRushInput(page);

await raceOn(page, () => {
  page.cards.show(null);
  page.grid.focus(page.match?.game.tank);
});
