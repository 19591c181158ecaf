/** The words for a save's note, which says why its game is not ranked. */

import { gettext } from "../lib/messages.js";

/** @import { Note } from "../store/saves.js" */

/** @type {Record<string, (figures: any) => string>} */
const WORDS = {
  unreached: () => gettext("The server was out of reach, so this game is unranked."),
  slow: () => gettext("The server took too long to deal, so this game is unranked."),
  skipped: () => gettext("You started without the server, so this game is unranked."),
  throttled: () => gettext("Too many games were started at once, so this game is unranked."),
  "new-owner": () => gettext("Someone signed in or out just then, so this game is unranked."),
  undealt: () => gettext("The server could not deal, so this game is unranked."),
  newer: () => gettext("The server has newer rules, so this game is unranked. Reload to update."),
  parted: () => gettext("This game also went on somewhere else, so this one is not ranked."),
  ended: () => gettext("This game has already ended on the server, so it is not ranked."),
  "hint-unranked": () => gettext("A hint was used, so this game is not ranked."),
  "hint-on-board": () =>
    gettext("A hint was used on this board, so this game does not count for your best."),
  "run-missing": () => gettext("There is no such game, or it is private. This game is not ranked."),
  "moves-refused": () => gettext("The server refused its moves, so this game is not ranked."),
  // The server's warnings, under its codes.
  early: () => gettext("This game's clock ran ahead of the server's, so it is not ranked."),
  paused: () => gettext("This game was paused, so it is not ranked."),
  hinted: () => gettext("You used a hint, so this game is not ranked."),
};

/**
 * For the notes that only one game or feature makes.
 * @param {typeof WORDS} words by code
 */
export const addNoteWords = (words) => Object.assign(WORDS, words);

/**
 * Nothing for no note, or for a code that only a newer release knows.
 * @param {Note | string | undefined} note the first release stored the sentence itself
 */
export function noteWords(note = "") {
  if (typeof note === "string") return note;
  return Object.hasOwn(WORDS, note?.code) ? WORDS[note.code](note) : "";
}
