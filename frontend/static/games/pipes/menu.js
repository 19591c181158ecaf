/** The Pipes menu: what it shows for each mode, and the game that it deals. */

import { byId, fillForm, readForm, setText } from "../../lib/dom.js";
import { newPuzzle, randomSeed } from "../../shell/new-game.js";
import { preferences, saves } from "../../store/device.js";
import { narrowOptions, tableOf } from "./options.js";

/** Each mode has a slot of its name. @type {Record<string, string>} */
const SUMMARIES = {
  classic: "Turn the tiles until every pipe is joined to the pump.",
  wrap: "No walls: pipes run off one edge and come back at the other.",
  flow: "The water is already on its way. Stay ahead of it.",
  custom: "Unranked practice, at any size and grade.",
};

export const menu = byId("menu", HTMLFormElement);

/** @param {string} slot */
export const isUnfinished = (slot) => saves.read(slot)?.over === false;

/** @param {import("./page.js").PipesPage} page */
export function updateMenu(page) {
  narrowOptions(menu);
  const { mode } = readForm(menu);
  const custom = byId("custom-options", HTMLFieldSetElement);
  custom.hidden = custom.disabled = mode !== "custom";
  for (const side of custom.querySelectorAll("[type=number]")) {
    side.setAttribute("min", readForm(menu).wraps ? "3" : "2");
  }
  setText("mode-summary", SUMMARIES[mode]);
  byId("continue").hidden = !isUnfinished(mode);
  page.saved.offerInMenu(mode);
  const isNewcomer = !preferences.get("lesson-offered", false) && mode === "classic";
  byId("lesson-offer").hidden = !isNewcomer;
  byId("lesson-again").hidden = isNewcomer;
}

/**
 * Sets the menu to deal another game like this one.
 * @param {import("../../shell/session.js").Session<import("./page.js").Puzzle>} session
 */
export function chooseLike({ slot, facts, match }) {
  const { width, height, wrap } = match.game.board;
  fillForm(menu, { mode: slot, speed: match.header.speed, grade: facts.grade });
  if (slot === "flow") fillForm(menu, { edges: wrap ? "wrap" : "walls" });
  if (slot !== "custom") return fillForm(menu, { size: String(width) });
  menu.width.value = width;
  menu.height.value = height;
  menu.wraps.checked = wrap;
}

/** @type {(page: import("./page.js").PipesPage, chosen: Record<string, string>) => Promise<any>} */
export async function dealChosen(page, chosen) {
  const { mode, speed, edges } = chosen;
  if (mode === "custom") return (await import("./custom.js")).dealCustom(chosen);
  const game = mode === "flow" ? "flow" : "pipes";
  const options = { game, size: Number(chosen.size), wrap: [mode, edges].includes("wrap"), speed };
  const dealHere = async () => {
    const { dealRanked } = await import("../../rules/grade.js");
    return { game, speed, board: dealRanked({ ...options, seed: randomSeed() }) };
  };
  preferences.set("pipes-table", tableOf(chosen));
  return newPuzzle(page, options, tableOf(chosen), dealHere);
}
