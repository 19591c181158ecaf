import { defined, newHeader } from "../../../frontend/static/rules/definitions.js";
import { loadGame } from "../../../frontend/static/shell/games.js";
import { commentaryOf } from "../../../frontend/static/shell/replays/commentary.js";
import "../definitions.js";

/** Every game's commentary, by its name. */
export async function commentaries() {
  const load = async ({ name }) => [name, commentaryOf(await loadGame(newHeader(name)))];
  return Object.fromEntries(await Promise.all(defined.games.map(load)));
}
