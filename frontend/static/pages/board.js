import { byId } from "../lib/dom.js";

/**
 * The game's page that one of the templates in boards/ holds, with no game on it yet.
 * @returns {Promise<import("../features/rooms/seat.js").Board & {game: string}>}
 */
export async function loadBoard() {
  const { board, game = "" } = byId("board-facts").dataset;
  const { mount } = await import(`./boards/${board}.js`);
  return { game, ...(await mount(byId("game"), game)) };
}
