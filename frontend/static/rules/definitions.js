// What each game is. The server defines them, and every page carries the data.

/**
 * @import { Header } from "./game.js"
 *
 * @typedef {"score" | "time" | "turns"} Order
 * @typedef {string | number | boolean} Choice
 *
 * @typedef {object} Definition
 * @property {string} name
 * @property {string} title
 * @property {string} page
 * @property {number} version of its newest rules
 * @property {Order} order what it ranks by
 * @property {boolean} [ranked] whether the server deals and times it
 * @property {boolean} [own] whether it has a folder in `games/`
 * @property {Partial<Record<"pause" | "hint" | "race" | "offline" | "room", boolean>>} can
 * @property {boolean} [coached] whether the coach can review its solves
 * @property {number} [highestBest]
 * @property {"boards"} [unit] what its score counts, if not points
 * @property {number} [countdown] the time from which its clock counts down
 *
 * @typedef {object} Slot a place for one saved game
 * @property {string} name
 * @property {string} game
 * @property {string} page where its game goes on
 * @property {string} [ids] how its saves' ids spell the gaps of `page`
 * @property {boolean} [synced] whether an account keeps it on the server too
 * @property {boolean} [listed] whether the home page offers its unfinished game
 * @property {boolean} [secret] whether its board must be kept from other players
 *
 * @typedef {object} TableKind tables that are named alike. Its texts have gaps for their options
 * @property {string} game
 * @property {string} name
 * @property {string} title
 * @property {string} page
 * @property {string} slot
 * @property {Record<string, Choice[]>} options
 * @property {Record<string, string>} [words] choices as the title has them
 * @property {"day" | "week"} [period]
 * @property {Record<string, Choice>} [defaults] what an option that is left out stands for
 * @property {boolean} [mayPause] whether a paused run still ranks, after all the others
 */

/** @type {{games: Definition[], slots: Slot[], tables: TableKind[]}} */
export const defined = JSON.parse(
  globalThis.document?.querySelector("script#definitions")?.textContent ?? "{}",
);

const GAP = /\{(\w+)\}/g;

/** @type {(pattern: string, gaps: Record<string, unknown>) => string} */
export const fillGaps = (pattern, gaps) => pattern.replace(GAP, (_, name) => `${gaps[name]}`);

/** @type {(pattern: string, text: string) => Record<string, string>} */
export const readGaps = (pattern, text) =>
  text.match(`^${pattern.replace(GAP, "(?<$1>.+?)")}$`)?.groups ?? {};

/** @param {unknown} name */
export const definitionOf = (name) => defined.games.find((game) => game.name === name);

export const allSlots = () => defined.slots;

/** @param {unknown} name */
export const slotOf = (name) => defined.slots.find((slot) => slot.name === name);

/** @type {(slot: string, save: {id: string}) => string} */
export function pageOfSave(slot, { id }) {
  const { page = "/", ids = "" } = slotOf(slot) ?? {};
  return fillGaps(page, readGaps(ids, id));
}

/** @type {(game: string, fields?: Partial<Header>) => Header} */
export const newHeader = (game, fields) => ({
  version: definitionOf(game)?.version ?? 1,
  game,
  ...fields,
});

/** @param {Header} header */
export const isNewerGame = ({ game, version }) => version > newHeader(game).version;
