import { displayPlain, plainWording } from "../../games/plain/display.js";
import { watchPlainInput } from "../../games/plain/input.js";
import { newHeader } from "../../rules/definitions.js";
import { GamePage } from "../../shell/game-page.js";
import { loadGame } from "../../shell/games.js";

/**
 * @param {HTMLElement} element
 * @param {string} name
 */
export async function mount(element, name) {
  const game = await loadGame(newHeader(name));
  const page = new GamePage(element, plainWording(game));
  displayPlain(page, game);
  watchPlainInput(page, game.Rules);
  return { page, uncover: () => page.cards.show(null) };
}
