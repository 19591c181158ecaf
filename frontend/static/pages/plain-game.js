import { displayPlain, plainWording } from "../games/plain/display.js";
import { watchPlainInput } from "../games/plain/input.js";
import { PlainPlay } from "../games/plain/play.js";
import { byId } from "../lib/dom.js";
import { newHeader } from "../rules/definitions.js";
import { GamePage } from "../shell/game-page.js";
import { loadGame } from "../shell/games.js";

const game = await loadGame(newHeader(byId("moves").dataset.game ?? ""));
const page = new GamePage(byId("game"), plainWording(game));
displayPlain(page, game);
watchPlainInput(page, game.Rules);
await new PlainPlay(page, game).begin();
