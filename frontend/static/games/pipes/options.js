/** The choice of mode, size, edges and speed, in the Pipes menu and over the tables. */

import { fillForm, readForm } from "../../lib/dom.js";

/**
 * Offers only the choices that the chosen mode has.
 * @param {HTMLFormElement} form
 */
export function narrowOptions(form) {
  const { mode } = readForm(form);
  for (const group of form.querySelectorAll("fieldset")) {
    if (group.name.startsWith("flow-")) group.disabled = mode !== "flow";
    if (group.dataset.mode) group.disabled = mode !== group.dataset.mode;
    if (group.name === "sizes") group.disabled = !["classic", "wrap", "flow"].includes(mode);
  }
  const sizes = [...form.querySelectorAll("input")].filter(({ name }) => name === "size");
  for (const size of sizes) size.disabled = mode === "flow" && !("flow" in size.dataset);
  if (sizes.some(({ checked, disabled }) => checked && disabled)) {
    fillForm(form, { size: sizes.findLast(({ disabled }) => !disabled)?.value });
  }
}

/** @param {Record<string, string>} options */
export const tableOf = ({ mode, size, edges, speed }) =>
  mode === "flow" ? `flow-${edges}-${size}-${speed}` : `${mode}-${size}`;

/**
 * @param {string} table
 * @returns {Record<string, string>}
 */
export function optionsOf(table) {
  const [mode, ...rest] = table.split("-");
  return mode === "flow"
    ? { mode, edges: rest[0], size: rest[1], speed: rest[2] }
    : { mode, size: rest[0] };
}
