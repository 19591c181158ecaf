import { ask } from "../../lib/ask.js";
import { onClick, part } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";

/**
 * The way out of one's own game, and the link to its replay afterwards.
 * @param {HTMLElement} element
 * @param {import("./room.js").Room} room
 * @param {import("./seat.js").Seat} seat
 */
export function offerOwnGame(element, room, seat) {
  onClick(part(element, "give-up"), async () => {
    const effect = gettext("Your game ends as it stands. You stay in the room for the next round.");
    if (await ask(gettext("Give up this round?"), effect, gettext("Give up")))
      room.answered.send(await seat.giveUp());
  });
  const link = part(element, "own-replay", HTMLAnchorElement);
  const challenge = part(element, "own-challenge", HTMLButtonElement);
  room.dealt.listen(({ run }) => {
    link.href = `/runs/${run.id}/`;
    challenge.value = run.id;
  });
  room.changed.listen(([{ round, you }]) => {
    link.hidden = challenge.hidden = !(round?.state === "over" && you?.in_round);
  });
}
