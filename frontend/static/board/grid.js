import { Signal } from "../lib/signal.js";

/**
 * @import { Layout } from "./layout.js"
 * @import { Stage } from "./stage.js"
 */

/** @type {Record<string, [number, number]>} */
const KEY_STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/**
 * The cell that an event happened on, or -1.
 * @param {EventTarget | null} target
 */
export const cellOf = (target) =>
  Number((target instanceof HTMLElement && target.dataset.cell) || -1);

/** Real elements over the canvas, one per cell, for the pointer, the keys and screen readers. */
export class Grid {
  /** The cell that has the focus, or gets it when the board does. */
  current = 0;
  /** Sent with the cell that the keys have moved to. @type {Signal<number>} */
  walked = new Signal();
  element = document.createElement("div");
  /** @type {HTMLElement[]} */
  #cells = [];
  #arrangement = "";

  /**
   * @param {Stage} stage
   * @param {string} name
   * @param {(layout: Layout) => (cell: number) => string} describe
   */
  constructor(stage, name, describe) {
    this.stage = stage;
    this.describe = describe;
    Object.assign(this.element, { role: "grid", ariaLabel: name, className: "grid" });
    stage.element.append(this.element);
    stage.laidOut.listen((layout) => this.#place(layout));
    this.element.addEventListener("keydown", (event) => this.walk(event));
    this.element.addEventListener("focusin", ({ target }) => this.makeCurrent(cellOf(target)));
  }

  focus(cell = this.current) {
    this.#cells[cell]?.focus({ preventScroll: true });
  }

  /** Brings what screen readers are told up to date. */
  relabel() {
    const layout = this.stage.painter?.layout;
    if (!layout) return;
    const describe = this.describe(layout);
    for (const [cell, element] of this.#cells.entries()) {
      const [column, row] = layout.spot(cell);
      const label = `Row ${row + 1}, column ${column + 1}: ${describe(cell)}`;
      if (element.ariaLabel !== label) element.ariaLabel = label;
    }
  }

  /**
   * Moves the focus if the key is one that does, as the board lies on the screen.
   * @param {KeyboardEvent} event
   */
  walk(event) {
    const step = KEY_STEPS[event.key];
    const layout = this.stage.painter?.layout;
    if (
      !step ||
      !layout ||
      event.altKey ||
      event.metaKey ||
      event.shiftKey ||
      event.defaultPrevented
    )
      return;
    event.preventDefault();
    const wraps = layout.shape.wrap && Number.isFinite(step[0]);
    const [column, row] = layout.spot(this.current).map((at, axis) => {
      const last = (axis ? layout.rows : layout.columns) - 1;
      return wraps ? at + step[axis] : Math.max(0, Math.min(last, at + step[axis]));
    });
    this.focus(layout.cellAt([column, row]));
    this.walked.send(this.current);
  }

  /** @param {Layout} layout */
  #place(layout) {
    const { left, top, size, columns, rows, shift } = layout;
    Object.assign(this.element.style, {
      translate: `${left / devicePixelRatio}px ${top / devicePixelRatio}px`,
      width: `${(columns * size) / devicePixelRatio}px`,
      height: `${(rows * size) / devicePixelRatio}px`,
    });
    const arrangement = `${columns},${rows},${shift}`;
    if (arrangement !== this.#arrangement) this.#build(layout);
    this.#arrangement = arrangement;
  }

  /** @param {Layout} layout */
  #build(layout) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#cells = [];
    this.element.replaceChildren();
    for (let row = 0; row < layout.rows; row++) {
      const line = Object.assign(document.createElement("div"), { role: "row" });
      for (let column = 0; column < layout.columns; column++) {
        const cell = layout.cellAt([column, row]);
        this.#cells[cell] = Object.assign(document.createElement("div"), {
          role: "gridcell",
          tabIndex: -1,
        });
        this.#cells[cell].dataset.cell = String(cell);
        line.append(this.#cells[cell]);
      }
      this.element.append(line);
    }
    this.makeCurrent(Math.min(this.current, this.#cells.length - 1));
    this.relabel();
    if (hadFocus) this.focus();
  }

  /** @param {number} cell */
  makeCurrent(cell) {
    if (cell < 0) return;
    this.#cells[this.current]?.setAttribute("tabindex", "-1");
    this.#cells[cell].tabIndex = 0;
    this.current = cell;
  }
}
