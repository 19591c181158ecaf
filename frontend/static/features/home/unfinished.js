/** Links to the games that the player has left unfinished. */

import { make, part } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext } from "../../lib/messages.js";
import { allSlots } from "../../rules/definitions.js";
import { startGame } from "../../rules/game.js";
import { tableTitle } from "../../rules/tables.js";
import { loadGame } from "../../shell/games.js";
import { saves } from "../../store/device.js";

/**
 * A link to a slot's game, if that can go on.
 * @param {{name: string, page: string}} slot
 */
async function linkTo({ name, page }) {
  const save = saves.read(name);
  if (!save?.replay.moves.length) return null;
  const { definition, Rules } = await loadGame(save.replay);
  const game = startGame(Rules, save.replay);
  if (!save.replay.moves.every((move) => game.apply(move))) return null;
  // A game that cannot pause runs on while its page is closed.
  game.advance(save.clock + (definition.can.pause ? 0 : Date.now() - (save.savedAt ?? 0)));
  if (game.over) return null;
  const title = save.table ? tableTitle(save.table) : gettext("Practice");
  const words =
    definition.order === "turns"
      ? title
      : gettext("{title} · {time}", { title, time: formatClock(save.clock) });
  return make("a", { className: "button", href: page }, words);
}

/**
 * @param {HTMLElement} element
 * @param {(isDue: boolean) => void} tell
 */
export function followUnfinished(element, tell) {
  let asked = 0;
  async function show() {
    const turn = ++asked;
    const slots = allSlots().filter(({ listed }) => listed);
    // A save that cannot be played back is left to its own page, which says why.
    const found = await Promise.all(slots.map((slot) => linkTo(slot).catch(() => null)));
    if (turn !== asked) return;
    const links = found.filter((link) => link !== null);
    element.hidden = !links.length;
    part(element, "unfinished-games").replaceChildren(...links);
    tell(links.length > 0);
  }
  show();
  saves.replaced.listen(show);
  addEventListener("pageshow", show);
}
