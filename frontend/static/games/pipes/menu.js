import { fillForm, part, readForm, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { newPuzzle, randomSeed } from "../../shell/new-game.js";
import { preferences, saves } from "../../store/device.js";
import { gameOf, narrowOptions, optionsOf, tableOf } from "./options.js";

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
    this.form.addEventListener("change", () => this.update());
    fillForm(this.form, optionsOf(preferences.get("pipes-table", "")));
  }

  /** The chosen mode, which is also its slot. */
  get mode() {
    return readForm(this.form).mode;
  }

  update() {
    const { form, mode } = this;
    narrowOptions(form);
    const custom = part(form, "custom-options", HTMLFieldSetElement);
    custom.hidden = custom.disabled = mode !== "custom";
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
    const { form } = this;
    const { width, height, wrap } = match.game.board;
    fillForm(form, { mode: slot, speed: match.header.speed, grade: facts.grade });
    if (slot === "flow") fillForm(form, { edges: wrap ? "wrap" : "walls" });
    if (slot === "custom") {
      form.width.value = width;
      form.height.value = height;
      form.wraps.checked = wrap;
    } else fillForm(form, { size: String(width) });
    this.update();
  }

  /** The chosen game, or null if the player would rather keep their daily attempt. */
  async deal() {
    const chosen = readForm(this.form);
    if (chosen.mode === "custom") return (await import("./custom.js")).dealCustom(chosen);
    const options = gameOf(chosen);
    const { game, speed } = options;
    const dealHere = async () => {
      const { dealRanked } = await import("../../rules/grade.js");
      return { game, speed, board: dealRanked({ ...options, seed: randomSeed() }) };
    };
    preferences.set("pipes-table", tableOf(chosen));
    return newPuzzle(this.page, options, tableOf(chosen), dealHere);
  }
}
