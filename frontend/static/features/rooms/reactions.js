/** A few fixed reactions, in place of a chat. */

import { make, onClick, part, say } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { playerName } from "../../lib/names.js";
import { isOpen, membersOf, ownLane } from "./state.js";

/** @import { Room } from "./room.js" */

/** @type {Record<string, [picture: string, label: string]>} */
const REACTIONS = {
  wave: ["👋", gettext("Hello")],
  clap: ["👏", gettext("Well played")],
  laugh: ["😂", gettext("Ha ha")],
  wow: ["😮", gettext("Wow")],
  think: ["🤔", gettext("Hmm")],
  fire: ["🔥", gettext("On fire")],
};
/** The server takes one from each member in this time. */
const REST = 2000;
const SHOWN_TIME = 3500;
const MOST_SHOWN = 4;

/** @type {(bar: HTMLElement, room: Room) => void} */
export function offerReactions(bar, room) {
  let isResting = false;
  const buttons = Object.entries(REACTIONS).map(([reaction, [picture, label]]) => {
    const button = make("button", { ariaLabel: label, title: label }, picture);
    onClick(button, async () => {
      if (isResting) return;
      rest(true);
      await room.ask("POST", "reactions/", { reaction });
      setTimeout(rest, REST, false);
    });
    return button;
  });
  /** @param {boolean} resting */
  function rest(resting) {
    isResting = resting;
    for (const button of buttons) button.ariaDisabled = String(resting);
  }
  bar.append(...buttons);
  room.changed.listen(([{ you }]) => {
    bar.hidden = !you;
  });
}

/** @type {(element: HTMLElement, room: Room) => void} */
export function showReactions(element, room) {
  const feed = part(element, "cheers");
  room.changed.listen(([state, before]) => {
    if (!before) return;
    const earlier = new Map(
      membersOf(before).map(({ number, reaction }) => [number, reaction?.at]),
    );
    for (const { number, name, reaction } of membersOf(state)) {
      const isNew = reaction && earlier.has(number) && earlier.get(number) !== reaction.at;
      if (!isNew || !REACTIONS[reaction.code]) continue;
      const [picture, label] = REACTIONS[reaction.code];
      const cheer = make("p", {}, make("span", {}, picture), playerName(name));
      feed.replaceChildren(...[...feed.children, cheer].slice(-MOST_SHOWN));
      setTimeout(() => cheer.remove(), SHOWN_TIME);
      // A player needs to hear their board.
      if (!isOpen(ownLane(state))) say(gettext("{name}: {reaction}", { name, reaction: label }));
    }
  });
}
