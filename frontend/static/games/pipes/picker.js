import { fillForm, onClick, part, readForm, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { gridName, readTable, tableKinds, tableName } from "../../rules/tables.js";
import { SQUARE } from "../../rules/tiling.js";

/**
 * The choice of a game, its grid and its size, in a form that holds `{% game_picker %}`.
 * Its `mode` is the slot of the chosen games.
 */
export class GamePicker {
  #showsGrids = false;
  #hasPictures = false;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    form.addEventListener("change", () => this.#narrow());
    onClick(part(form, "open-grids"), () => this.#showGrids(!this.#showsGrids));
    // Arrow keys click too, but are still on their way through the grids.
    onClick(part(form, "grid-choices"), ({ detail }) => detail && this.#showGrids(false));
    this.#narrow();
  }

  get mode() {
    return readForm(this.form).mode;
  }

  /** Empty if the choice has no table, or one for each period. */
  get table() {
    const chosen = readForm(this.form);
    const { mode, edges = mode } = chosen;
    const options = { ...chosen, wrap: edges === "wrap" };
    // A game with only a few tables lists them, in a group of its slot's name.
    return chosen[mode] ?? tableName({ game: this.#kinds[0]?.game, options }) ?? "";
  }

  /**
   * What to ask the server for, if the choice has a table.
   * @returns {any}
   */
  get order() {
    const key = readTable(this.table);
    return key && { game: key.game, ...key.options };
  }

  /** @param {string | null | undefined} table */
  choose(table) {
    const key = readTable(table);
    if (!key) return;
    const { size, wrap, speed, grid } = key.options;
    const mode = key.kind.slot;
    const edges = speed && (wrap ? "wrap" : "walls");
    this.fill({ mode, [mode]: table, size: `${size}`, grid, speed, edges });
  }

  /** @param {Record<string, string | null | undefined>} values any of the form's */
  fill(values) {
    fillForm(this.form, values);
    this.#narrow();
  }

  get #kinds() {
    const { mode } = this;
    return tableKinds().filter(({ slot }) => slot === mode);
  }

  /** Offers only the choices that the chosen mode and grid have. */
  #narrow() {
    const { form, mode } = this;
    for (const group of form.querySelectorAll("fieldset")) {
      if (group.dataset.mode) group.disabled = !group.dataset.mode.split(" ").includes(mode);
    }
    const { grid } = readForm(form);
    part(form, "grids").hidden = !grid;
    const name = gettext("Grid: {grid}", { grid: gridName(grid ?? SQUARE) });
    setText(part(form, "grid-name"), name);

    const offered = this.#kinds
      .filter(({ options }) => !grid || options.grid?.includes(grid))
      .flatMap(({ options }) => options.size ?? [])
      .map(Number);
    const wanted = Number(form.size.value);
    for (const size of form.size) size.disabled = !offered.includes(Number(size.value));
    const [nearest] = offered.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
    fillForm(form, { size: `${nearest}` });
  }

  /** @param {boolean} shown */
  #showGrids(shown) {
    const opener = part(this.form, "open-grids");
    this.#showsGrids = shown;
    opener.ariaExpanded = String(shown);
    part(this.form, "grid-choices").hidden = !shown;
    opener.focus();
    // Without a connection, the names will do.
    this.#addPictures().catch(() => {});
  }

  async #addPictures() {
    const { gridPicture } = await import("./grid-picture.js");
    if (this.#hasPictures) return;
    this.#hasPictures = true;
    for (const choice of this.form.grid) choice.after(gridPicture(choice.value));
  }
}
