/** A duel as the server describes it, and what its pages say of it. */

import { gettext } from "../../../lib/messages.js";
import { withName } from "../../../lib/names.js";

/**
 * @typedef {object} Side
 * @property {number | null} number in the room
 * @property {string | null} name null once the player is deleted
 * @property {boolean} you
 * @property {boolean} arrived
 * @property {boolean} left
 * @property {boolean} hidden whether a moderator has hidden one of their runs
 * @property {number} wins
 * @property {{time: number | null, won: boolean}[]} rounds those that are over
 * @property {"won" | "lost" | "drawn" | null} result
 * @property {number | null} rating before the duel
 * @property {boolean} provisional
 * @property {number | null} new_rating
 *
 * @typedef {object} Duel
 * @property {string} code
 * @property {"gathering" | "going_on" | "played" | "called_off" | "abandoned"} state
 * @property {string | null} unrated why, if it is
 * @property {number | null} forfeit_at when the player who is away will have left
 * @property {Side[]} sides
 *
 * @typedef {(Node | string)[]} Words
 */

/** @param {Duel} duel */
export const isOver = ({ state }) => state !== "gathering" && state !== "going_on";

/** @param {Duel} duel */
export const ownSide = ({ sides }) => sides.find(({ you }) => you);

/** The reader first. @param {Duel} duel */
export const sidesOf = ({ sides }) => (sides[1].you ? [sides[1], sides[0]] : sides);

/** @param {Side} side */
export const nameOf = ({ name }) => name ?? gettext("A deleted player");

/** @param {Duel} duel */
export function scoreOf(duel) {
  const [first, second] = sidesOf(duel).map(({ wins }) => wins);
  // Translators: The rounds that each player of a duel has won.
  return gettext("{first}–{second}", { first, second });
}

/** With its sign, or nothing for a duel that is not rated. @param {Side} side */
export function changeOf({ rating, new_rating }) {
  if (rating === null || new_rating === null) return "";
  return `${new_rating < rating ? "−" : "+"}${Math.abs(new_rating - rating)}`;
}

/** @type {(duel: Duel) => Words} */
export function titleOf(duel) {
  if (duel.state === "gathering") return [gettext("Opponent found")];
  if (duel.state === "going_on") return [gettext("The duel is on")];
  if (duel.state === "called_off") return [gettext("The duel is called off")];
  const winner = duel.sides.find(({ result }) => result === "won");
  if (!winner) return [duel.sides[0].result ? gettext("A draw") : gettext("No result")];
  if (winner.you) return [gettext("You win the duel!")];
  return withName(gettext("{name} wins the duel"), nameOf(winner));
}

/** Why it stands as it does, where the score does not say. @type {(duel: Duel) => Words} */
export function reasonOf({ state, sides }) {
  if (state === "gathering") return [gettext("Waiting for both players to arrive.")];
  if (state === "called_off") return [gettext("One player did not arrive. Nobody loses.")];
  if (state === "abandoned") return [gettext("Both players were away. Nobody loses.")];
  const hidden = sides.find((side) => side.hidden);
  if (hidden) return withName(gettext("A moderator has hidden a game by {name}."), nameOf(hidden));
  const leaver = sides.find(({ left, result }) => left && result !== "won");
  if (!leaver) return [];
  if (leaver.you) return [gettext("You left the duel.")];
  return withName(gettext("{name} left the duel."), nameOf(leaver));
}

/** @param {string | null} code */
export function whyUnrated(code) {
  /** @type {Record<string, string>} */
  const reasons = {
    guest: gettext("Unrated: only duels between two accounts are rated."),
    repeat: gettext("Unrated: these two have met often this week."),
    barred: gettext("Unrated: a moderator has barred a player from the tables."),
    held: gettext("Not rated yet: a game is waiting for a moderator."),
  };
  return reasons[code ?? ""] ?? "";
}
