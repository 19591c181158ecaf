/** The room's state in a title and a sentence, and the one thing to do next. */

import { onClick, oneAtATime, part, setText } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { withName } from "../../lib/names.js";
import { orderOf, tableTitle } from "../../rules/tables.js";
import { isOpen, isUnderWay, membersOf, ownLane } from "./state.js";
import { everyMoment, secondsUntil, timeLeft } from "./time-left.js";

/**
 * @import { Room } from "./room.js"
 * @import { Round, State } from "./state.js"
 * @typedef {(Node | string)[]} Words
 */

/** Of the round's places, on a phone. */
const ROWS_IN_VIEW = 3;

/** @param {Round} round */
export const roundTitle = ({ leg, of }) =>
  of > 1 ? gettext("Round {leg} of {of}", { leg, of }) : gettext("One round");

/** @type {(state: State) => Words} */
export function titleOf(state) {
  const { round, results, standings, you, series_over } = state;
  if (!round) return [gettext("Play with friends")];
  if (round.state === "countdown") return [gettext("Get ready")];
  if (round.state !== "over") return [gettext("The race is on")];
  const isSeries = series_over && round.of > 1;
  const winners = (isSeries ? standings : results).filter(
    ({ rank, points }) => rank === 1 && points,
  );
  const byScore = orderOf(round.table) === "score";
  if (winners.length === 0)
    return [byScore ? gettext("Nobody scored") : gettext("Nobody finished")];
  if (winners.length > 1)
    return [isSeries ? gettext("The series is a tie") : gettext("A dead heat")];
  const [{ number, name }] = winners;
  if (number === you?.number)
    return [isSeries ? gettext("You win the series!") : gettext("You win the round!")];
  const sentence = isSeries ? gettext("{name} wins the series") : gettext("{name} wins the round");
  return withName(sentence, name);
}

/**
 * Empty unless the reader has one in the round that is over.
 * @param {State} state
 */
export function ownPlace({ results, round, you }) {
  const rank = results.find(({ number }) => number === you?.number)?.rank;
  if (!rank || !round) return "";
  return gettext("Your place: {rank} of {all}.", { rank, all: round.lanes.length });
}

/** @type {(state: State, finishedRound: number) => Words} */
function adviceDuring(state, finishedRound) {
  const { you, round } = state;
  if (round?.state === "judging") return [gettext("Time is up. The games are being checked.")];
  if (!you || you.watching) return [gettext("The boards are shown when the round is over.")];
  if (!you.in_round) return [gettext("This round began without you. You play from the next one.")];
  if (!isOpen(ownLane(state))) return [gettext("Waiting for the others to finish.")];
  return round?.number === finishedRound
    ? [gettext("Your game is over. It counts if it reaches the server before the round ends.")]
    : [gettext("Your clock is running.")];
}

/** @type {(state: State) => Words} */
function adviceBetween(state) {
  const { you, players, round } = state;
  const ready = players.filter((player) => player.ready).length;
  if (ready) {
    const gaps = { all: players.filter((player) => player.ready || !player.away).length };
    return [ngettext("{count} of {all} is ready.", "{count} of {all} are ready.", ready, gaps)];
  }
  const host = membersOf(state).find(({ number }) => number === state.host);
  if (!host || !you) return [];
  if (!you.host) return withName(gettext("Waiting for {name} to start."), host.name);
  return round ? [] : [gettext("Invite your friends, and start when they are in.")];
}

/**
 * The label and route of the button that leads to the next round, if the reader has one.
 * @param {State} state
 */
function nextStep(state) {
  const { you, round, series_over, kind, players } = state;
  if (!you || kind !== "party" || isUnderWay(state)) return null;
  const again = series_over ? gettext("Rematch") : gettext("Next round");
  if (you.host) return { label: round ? again : gettext("Start"), path: "rounds/" };
  const isReady = players.some(({ number, ready }) => ready && number === you.number);
  return round && !you.watching ? { label: again, path: "ready/", isTaken: isReady } : null;
}

/** @param {Room} room */
function clockOf(room) {
  const round = room.state?.round;
  if (round?.state === "countdown") return `${Math.max(1, secondsUntil(round.starts_at, room))}`;
  return timeLeft(room);
}

/**
 * It goes with room/parts/headline.html.
 * @param {HTMLElement} element
 * @param {Room} room
 */
export function showHeadline(element, room) {
  const button = part(element, "next-round");
  room.changed.listen(([state]) => {
    const { round } = state;
    const rounds = ngettext("{count} round", "{count} rounds", state.rounds);
    setText(part(element, "headline-round"), round ? roundTitle(round) : rounds);
    setText(part(element, "headline-table"), tableTitle(round?.table ?? state.table));
    part(element, "headline").replaceChildren(...titleOf(state));
    const isFarDown = state.results
      .slice(ROWS_IN_VIEW)
      .some(({ number }) => number === state.you?.number);
    setText(part(element, "headline-place"), isFarDown ? ownPlace(state) : "");
    const advice = isUnderWay(state)
      ? adviceDuring(state, room.finishedRound)
      : adviceBetween(state);
    part(element, "headline-advice").replaceChildren(...advice);
    const step = nextStep(state);
    button.hidden = !step;
    button.ariaDisabled = String(Boolean(step?.isTaken));
    setText(button, step?.isTaken ? gettext("You are ready") : (step?.label ?? ""));
  });
  onClick(
    button,
    oneAtATime(button, async () => {
      const step = room.state && nextStep(room.state);
      if (step && !step.isTaken) await room.ask("POST", step.path);
    }),
  );
  const clock = part(element, "headline-clock");
  everyMoment(() => setText(clock, clockOf(room)));
}
