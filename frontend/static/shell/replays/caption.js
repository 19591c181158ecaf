/** Who played a game, what it was and how it ended. */

import { flag } from "../../lib/countries.js";
import { part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { playerName } from "../../lib/names.js";
import { tableTitle } from "../../rules/tables.js";

/**
 * @import { Loaded } from "./recording.js"
 * @import { Watched } from "./source.js"
 */

/**
 * Only a name that was entered is published.
 * @param {Watched} game
 */
export const playerOf = ({ entry, mine }) =>
  entry?.name ?? (mine ? gettext("Your game") : gettext("A shared game"));

/** @type {(game: Watched, recording: Loaded) => string} */
export const titleOf = ({ table }, { replay, definition, commentary }) =>
  table ? tableTitle(table) : commentary.title(replay, definition.title);

/**
 * Fills in parts/caption.html.
 * @type {(element: HTMLElement, game: Watched, recording: Loaded) => void}
 */
export function showCaption(element, game, recording) {
  const { entry } = game;
  const { figure, detail } = recording.commentary.result(recording.outcome);
  const player = entry ? [flag(entry.country), " ", playerName(entry.name)] : [playerOf(game)];
  part(element, "caption-player").replaceChildren(...player);
  setText(part(element, "caption-game"), titleOf(game, recording));
  setText(part(element, "caption-figure"), figure);
  setText(part(element, "caption-detail"), detail);
}
