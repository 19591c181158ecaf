import { make } from "./dom.js";
import { withElements } from "./messages.js";

/**
 * A player's name, set apart so that no browser translates it, and so that one written right to
 * left cannot reorder what is around it.
 * @param {string} name
 */
export const playerName = (name) => make("bdi", { translate: false }, name);

/**
 * A sentence with a player's name in its gap, `{name}`.
 * @type {(sentence: string, name: string) => (Node | string)[]}
 */
export const withName = (sentence, name) => withElements(sentence, { name: playerName(name) });
