// A table's key, and the name that stands for it in storage and in addresses.

import { formatTime, formatTurns } from "../lib/format.js";
import { formatNumber, gettext } from "../lib/messages.js";
import { defined, definitionOf, fillGaps, readGaps, slotOf } from "./definitions.js";

/**
 * @import { Choice, Order, TableKind } from "./definitions.js"
 *
 * @typedef {object} TableKey
 * @property {string} game
 * @property {Record<string, any>} options
 * @property {string} [period] its first day; empty for a table of all time
 */

/** Stands for the table of a game that has none. */
export const PRACTICE = "practice";

const PERIOD = /^\d{4}-\d\d-\d\d$/;

export const tableKinds = () => defined.tables;

/** @type {(grid: string) => string} */
export const gridName = (grid) =>
  defined.tables.find(({ words }) => words?.[grid])?.words?.[grid] ?? grid;

/** @type {(choices: Choice[], value: unknown) => Choice | undefined} */
const choiceOf = (choices, value) => choices.find((choice) => `${choice}` === `${value}`);

/**
 * Null if there is no such table. Options may be text, as a form gives them.
 * @param {TableKey} key
 */
export function tableName({ game, options, period = "" }) {
  const kind = defined.tables.find(
    (each) =>
      each.game === game &&
      (each.period ? PERIOD.test(period) : !period) &&
      Object.entries(each.options).every(
        ([option, choices]) =>
          choiceOf(choices, options[option] ?? each.defaults?.[option]) !== undefined,
      ),
  );
  return kind ? fillGaps(kind.name, { ...options, period }) : null;
}

/**
 * Null unless that is exactly the name of a table.
 * @param {string | null | undefined} name
 * @returns {Required<TableKey> & {kind: TableKind} | null}
 */
export function readTable(name) {
  for (const kind of defined.tables) {
    const { period = "", ...gaps } = readGaps(kind.name, name ?? "");
    const options = Object.entries(kind.options).map(([option, choices]) => [
      option,
      choiceOf(choices, gaps[option] ?? choices[0]),
    ]);
    const key = { game: kind.game, options: Object.fromEntries(options), period, kind };
    const isOfKind = options.every(([, choice]) => choice !== undefined);
    if (name && isOfKind && tableName(key) === name) return key;
  }
  return null;
}

/** @param {string} name */
export function tableTitle(name) {
  const key = readTable(name);
  if (!key) return name === PRACTICE ? gettext("Practice") : name;
  const { kind, options, period } = key;
  const words = Object.entries(options).map(([gap, value]) => [gap, kind.words?.[value] ?? value]);
  return fillGaps(kind.title, { ...Object.fromEntries(words), period });
}

/**
 * The address at which a table's game is played.
 * @param {string} name
 */
export function pageOfTable(name) {
  const key = readTable(name);
  return key ? fillGaps(key.kind.page, { ...key.options, period: key.period }) : "/";
}

/**
 * Whether a table's board may still be kept from others. Only the server knows for how long.
 * @param {string | null | undefined} name
 */
export const isSecret = (name) => Boolean(slotOf(readTable(name)?.kind.slot)?.secret);

/**
 * Whether a paused run still ranks there, after all the others.
 * @param {string | null | undefined} name
 */
export const mayPause = (name) => Boolean(readTable(name)?.kind.mayPause);

/** @type {(name: string) => Order} */
export const orderOf = (name) => definitionOf(readTable(name)?.game)?.order ?? "time";

/**
 * A result in its table's unit.
 * @type {(name: string, result: number) => string}
 */
export function formatResult(name, result) {
  const order = orderOf(name);
  if (order === "turns") return formatTurns(result);
  return order === "score" ? formatNumber(result) : formatTime(result);
}
