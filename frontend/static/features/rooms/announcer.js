/** Tells screen readers what happens in a room. */

import { make, say } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { ownPlace, titleOf } from "./headline.js";
import { isUnderWay } from "./state.js";
import { everyMoment, secondsLeft, secondsUntil } from "./time-left.js";

/**
 * @import { Room } from "./room.js"
 * @import { State } from "./state.js"
 */

/** In a big room, later finishes would drown the player's own board. */
const FINISHES_TOLD = 3;
const LAST_SECONDS = 10;

/** @param {State} state */
const finishersOf = ({ round }) => round?.lanes.filter(({ status }) => status === "verified") ?? [];

/** @param {number} seconds */
const timeLeft = (seconds) => ngettext("{count} second left.", "{count} seconds left.", seconds);

/** @type {(state: State, before: State) => string[]} */
function comings(state, before) {
  const known = new Set(before.players.map(({ number }) => number));
  const newcomers = state.players.filter(({ number }) => !known.has(number));
  const isNewHost = state.you?.host && before.you && !before.you.host;
  return [
    ...(isUnderWay(state)
      ? []
      : newcomers.map(({ name }) => gettext("{name} has joined.", { name }))),
    ...(isNewHost ? [gettext("You are the host now.")] : []),
  ];
}

/** @type {(state: State, before: State, room: Room) => string[]} */
function roundNews(state, before, room) {
  const { round } = state;
  if (!round) return [];
  const isSame = round.number === before.round?.number;
  if (round.state === "countdown") {
    const seconds = secondsUntil(round.starts_at, room);
    const one = ngettext("Starting in {count} second.", "Starting in {count} seconds.", seconds);
    return isSame ? [] : [one];
  }
  if (round.state === "over") {
    if (isSame && before.round?.state === "over") return [];
    return [ownPlace(state), `${make("p", {}, ...titleOf(state)).textContent}`].filter(Boolean);
  }
  const told = new Set(finishersOf(before).map(({ number }) => number));
  const finishers = finishersOf(state).filter(({ number }) => !told.has(number));
  const finishes = told.size < FINISHES_TOLD && isSame ? finishers : [];
  const left = before.round?.last_call ? null : secondsLeft(room);
  return [
    ...finishes.map(({ name }) => gettext("{name} has finished.", { name })),
    ...(left ? [timeLeft(left)] : []),
  ];
}

/** @param {Room} room */
export function announce(room) {
  room.changed.listen(([state, before]) => {
    const news = before ? [...comings(state, before), ...roundNews(state, before, room)] : [];
    if (news.length) say(news.join(" "));
  });
  /** @type {number | null} */
  let seconds = null;
  everyMoment(() => {
    const left = secondsLeft(room);
    if (left === LAST_SECONDS && seconds === LAST_SECONDS + 1) say(timeLeft(left));
    seconds = left;
  });
}
