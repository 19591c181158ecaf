import { prepareBoard } from "../../board/layouts.js";
import { part, readForm, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { SQUARE } from "../../rules/tiling.js";
import { preferences, saves } from "../../store/device.js";
import { GamePicker } from "./picker.js";

/**
 * @import { Session } from "../../shell/session.js"
 * @import { PipesPage, Puzzle } from "./page.js"
 */

/** Each mode has a slot of its name. @type {Record<string, string>} */
const SUMMARIES = {
  classic: gettext("Turn the tiles until every pipe is joined to the pump."),
  wrap: gettext("No walls: pipes run off one edge and come back at the other."),
  flow: gettext("The water is already on its way. Stay ahead of it."),
  custom: gettext("Unranked practice, at any size and grade."),
};

/** @param {string} slot */
export const isUnfinished = (slot) => saves.read(slot)?.over === false;

/** The Pipes menu: what it shows for each mode, and the game that it deals. */
export class PipesMenu {
  /** @param {PipesPage} page */
  constructor(page) {
    this.page = page;
    this.form = part(page.element, "menu", HTMLFormElement);
    this.picker = new GamePicker(this.form);
    this.form.addEventListener("change", () => this.update());
    this.picker.choose(preferences.get("pipes-table", ""));
  }

  /** The chosen mode, which is also its slot. */
  get mode() {
    return this.picker.mode;
  }

  /**
   * Chooses what an address asks for, and says whether that is one table's game.
   * @param {Record<string, string>} asked any of the menu's values
   */
  follow(asked) {
    // The address of a table of squares names no grid.
    this.picker.fill({ grid: asked.size && SQUARE, ...asked });
    return Boolean(asked.size || asked.grid);
  }

  update() {
    const { form, mode } = this;
    const custom = part(form, "custom-options", HTMLFieldSetElement);
    custom.hidden = mode !== "custom";
    for (const side of custom.querySelectorAll("[type=number]")) {
      side.setAttribute("min", readForm(form).wraps ? "3" : "2");
    }
    this.explain(SUMMARIES[mode]);
    part(form, "continue").hidden = !isUnfinished(mode);
    this.page.saved.offerInMenu(mode);
    const isNewcomer = !preferences.get("lesson-offered", false) && mode === "classic";
    part(form, "lesson-offer").hidden = !isNewcomer;
    part(form, "lesson-again").hidden = isNewcomer;
  }

  /** @param {string} text for the line under the modes */
  explain(text) {
    setText(part(this.form, "mode-summary"), text);
  }

  /** @param {string | null} cause why the game behind the menu was lost, or null if it was not */
  showLoss(cause) {
    setText(part(this.form, "loss-cause"), cause ?? "");
    part(this.form, "loss").hidden = cause === null;
  }

  /**
   * Sets the menu to deal another game like this one.
   * @param {Session<Puzzle>} session
   */
  chooseLike({ slot, facts, match }) {
    const { form, picker } = this;
    const { grid, width, height, wrap, walls } = match.game.board;
    if (slot === "custom") {
      picker.fill({ mode: slot, grid, grade: facts.grade, shape: facts.shape ?? "" });
      // A pasted board may be larger than any that is dealt.
      form.width.value = Math.min(width, form.width.max);
      form.height.value = Math.min(height, form.height.max);
      form.wraps.checked = wrap;
      form.walls.checked = facts.walls ?? walls.some(Boolean);
    } else {
      const { speed } = match.header;
      const edges = speed && (wrap ? "wrap" : "walls");
      picker.fill({ mode: slot, grid, size: String(width), speed, edges });
    }
    this.update();
  }

  /** The chosen game, or null if the player would rather keep their daily attempt. */
  async deal() {
    const { order, table } = this.picker;
    if (!order) return (await import("./custom.js")).dealCustom(readForm(this.form));
    const { game, speed } = order;
    const { newPuzzle, randomSeed } = await import("../../shell/new-game.js");
    const dealHere = async () => {
      const { dealRanked } = await import("../../rules/grade.js");
      return { game, speed, board: dealRanked({ ...order, seed: randomSeed() }) };
    };
    preferences.set("pipes-table", table);
    // Before the deal, from which the server counts the time.
    await prepareBoard(order);
    return newPuzzle(this.page, order, table, dealHere);
  }
}
