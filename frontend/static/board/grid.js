import { make } from "../lib/dom.js";
import { gettext } from "../lib/messages.js";
import { Signal } from "../lib/signal.js";
import { tiled } from "./layouts.js";

/**
 * @import { Point } from "../draw/drawing.js"
 * @import { Layout } from "./layout.js"
 * @import { Stage } from "./stage.js"
 */

/** @type {Record<string, Point>} */
const KEY_STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** The event by which a pan, a pinch or a drag takes the presses that are on a grid. */
export const CLAIMED = "pressesclaimed";

/** So many labels are brought up to date at a time, so that a big board holds no frame up. */
const LABELS_AT_ONCE = 200;

/**
 * The cell that an event happened on, or -1.
 * @param {EventTarget | null} target
 */
export const cellOf = (target) =>
  Number((target instanceof Element && target.getAttribute("data-cell")) || -1);

/** @param {Layout} layout */
function makeSquares({ seats, lines }) {
  const cells = seats.map(() => make("div"));
  const content = lines.map((line) => make("div", { role: "row" }, ...line.map((at) => cells[at])));
  return { cells, content };
}

/** Real elements over the canvas, one per cell, for the pointer, the keys and screen readers. */
export class Grid {
  /** The cell that has the focus, or gets it when the board does. */
  current = 0;
  /** Sent with the cell that the keys have moved to. @type {Signal<number>} */
  walked = new Signal();
  element = make("div", { role: "grid", className: "grid" });
  /** By cell, with gaps where a hole has none. @type {(HTMLElement | SVGElement)[]} */
  #cells = [];
  /** What each cell's label says of it. @type {string[]} */
  #described = [];
  /** @type {(cell: number) => string} */
  #describe = String;
  #nextLabels = 0;
  #isDragged = false;
  /** What the elements were built for. @type {Layout | null} */
  #layout = null;

  /**
   * @param {Stage} stage
   * @param {string} name
   * @param {(layout: Layout) => (cell: number) => string} describe
   */
  constructor(stage, name, describe) {
    this.stage = stage;
    this.describe = describe;
    this.element.ariaLabel = name;
    stage.element.append(this.element);
    // Moving thousands of elements costs part of a frame, so they catch up when a pan ends.
    stage.laidOut.listen((layout) => {
      if (!this.#isDragged || layout !== this.#layout) this.#place(layout);
    });
    this.element.addEventListener(CLAIMED, () => {
      this.#isDragged = true;
    });
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, () => {
        if (this.#isDragged && this.#layout) this.#place(this.#layout);
        this.#isDragged = false;
      });
    }
    this.element.addEventListener("keydown", (event) => this.walk(event));
    this.element.addEventListener("focusin", ({ target }) => this.makeCurrent(cellOf(target)));
  }

  focus(cell = this.current) {
    this.makeCurrent(cell);
    this.#cells[cell]?.focus({ preventScroll: true });
  }

  /** Brings what screen readers are told up to date. */
  relabel() {
    if (!this.#layout) return;
    this.#describe = this.describe(this.#layout);
    clearTimeout(this.#nextLabels);
    this.#label(this.current);
    this.#labelFrom(0);
  }

  /**
   * Moves the focus if the key is one that does, as the board lies on the screen.
   * @param {KeyboardEvent} event
   */
  walk(event) {
    const step = KEY_STEPS[event.key];
    const { altKey, metaKey, shiftKey, defaultPrevented } = event;
    if (!step || !this.#layout || altKey || metaKey || shiftKey || defaultPrevented) return;
    event.preventDefault();
    this.focus(this.#layout.walk(this.current, step));
    this.walked.send(this.current);
  }

  /** @param {number} cell */
  makeCurrent(cell) {
    if (!this.#cells[cell]) return;
    this.#cells[this.current]?.setAttribute("tabindex", "-1");
    this.#cells[cell].tabIndex = 0;
    this.current = cell;
    this.#label(cell);
  }

  /** @param {number} first */
  #labelFrom(first) {
    const end = Math.min(this.#cells.length, first + LABELS_AT_ONCE);
    for (let cell = first; cell < end; cell++) this.#label(cell);
    if (end < this.#cells.length) this.#nextLabels = setTimeout(() => this.#labelFrom(end), 20);
  }

  /** @param {number} cell */
  #label(cell) {
    const [element, layout] = [this.#cells[cell], this.#layout];
    if (!element || !layout) return;
    const tile = this.#describe(cell);
    if (tile === this.#described[cell]) return;
    const { board } = layout.shape;
    if (board && !this.#described[cell]) {
      element.setAttribute("aria-description", tiled().describeNeighbours(layout, board, cell));
    }
    this.#described[cell] = tile;
    const gaps = { ...layout.place(cell), tile };
    element.ariaLabel = gettext("Row {row}, column {column}: {tile}", gaps);
  }

  /** @param {Layout} layout */
  #place(layout) {
    const { left, top, size, columns, rows } = layout;
    Object.assign(this.element.style, {
      translate: `${left / devicePixelRatio}px ${top / devicePixelRatio}px`,
      width: `${(columns * size) / devicePixelRatio}px`,
      height: `${(rows * size) / devicePixelRatio}px`,
    });
    const before = this.#layout;
    this.#layout = layout;
    const isAlike =
      before?.shape.board === layout.shape.board &&
      `${[before?.columns, before?.rows, before?.shift]}` === `${[columns, rows, layout.shift]}`;
    if (!isAlike) this.#build(layout);
  }

  /** @param {Layout} layout */
  #build(layout) {
    const hadFocus = this.element.contains(document.activeElement);
    const { cells, content } = layout.shape.board ? tiled().makeCells(layout) : makeSquares(layout);
    cells.forEach((element, cell) => {
      element.setAttribute("role", "gridcell");
      element.tabIndex = -1;
      element.dataset.cell = String(cell);
    });
    this.#cells = cells;
    this.#described = [];
    this.element.replaceChildren(...content);
    if (!this.#cells[this.current]) this.current = layout.lines[0][0];
    this.relabel();
    this.makeCurrent(this.current);
    if (hadFocus) this.focus();
  }
}
