/** The choice of mode, size, edges and speed, in the Pipes menu and over the tables. */

import { fillForm, readForm } from "../../lib/dom.js";
import { readTable, tableName } from "../../rules/tables.js";

/**
 * Offers only the choices that the chosen mode has.
 * @param {HTMLFormElement} form
 */
export function narrowOptions(form) {
  const { mode } = readForm(form);
  for (const group of form.querySelectorAll("fieldset")) {
    if (group.name.startsWith("flow-")) group.disabled = mode !== "flow";
    if (group.dataset.mode) group.disabled = mode !== group.dataset.mode;
    if (group.name === "sizes") group.disabled = !(mode in GAMES);
  }
  const sizes = [...form.querySelectorAll("input")].filter(({ name }) => name === "size");
  for (const size of sizes) size.disabled = mode === "flow" && !("flow" in size.dataset);
  if (sizes.some(({ checked, disabled }) => checked && disabled)) {
    fillForm(form, { size: sizes.findLast(({ disabled }) => !disabled)?.value });
  }
}

/** The game that each ranked mode plays. @type {Record<string, string>} */
const GAMES = { classic: "pipes", wrap: "pipes", flow: "flow" };

/**
 * What to ask the server for.
 * @param {Record<string, string>} chosen the form's values
 */
export function gameOf({ mode, size, edges, speed }) {
  const wrap = (mode === "flow" ? edges : mode) === "wrap";
  return { game: GAMES[mode], size: Number(size), wrap, speed };
}

/**
 * Empty if the choice has no table.
 * @param {Record<string, string>} chosen
 */
export function tableOf(chosen) {
  const { game, ...options } = gameOf(chosen);
  return tableName({ game, options }) ?? "";
}

/**
 * The form's values that choose a table.
 * @param {string} table
 * @returns {Record<string, string>}
 */
export function optionsOf(table) {
  const key = readTable(table);
  if (!key) return {};
  const { size, wrap, speed } = key.options;
  const chosen = { mode: key.kind.slot, size: String(size) };
  return key.game === "flow" ? { ...chosen, speed, edges: wrap ? "wrap" : "walls" } : chosen;
}
