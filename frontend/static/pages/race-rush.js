import { GamePage } from "../play/game-page.js";
import { displayRush } from "../play/rush-display.js";
import { watchRushInput } from "../play/rush-input.js";
import { RUSH_WORDING } from "../play/rush-words.js";
import { raceOn } from "../race/race.js";

const page = new GamePage(RUSH_WORDING);
displayRush(page);
watchRushInput(page);

await raceOn(page, () => {
  page.cards.show(null);
  page.grid.focus(page.match?.game.tank);
});
