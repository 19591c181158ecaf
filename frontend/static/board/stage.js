import { Painter } from "../draw/painter.js";
import { currentPalette } from "../draw/palette.js";
import { Signal } from "../lib/signal.js";
import { makeLayout } from "./layouts.js";

/**
 * @import { Drawing, Point } from "../draw/drawing.js"
 * @import { Move } from "../rules/game.js"
 * @import { Layout } from "./layout.js"
 *
 * @typedef {object} Looks the player's choices. What is left out follows from the board.
 * @property {boolean} [plain] by default, where tiles are small
 * @property {boolean} [groups] by default, on big boards
 */

/**
 * @template G
 * @typedef {{game: G, moves: Move[], clock: {running: boolean}, tick(): number}} Source a Match is one
 */

const WHOLE = { zoom: 1, x: 0.5, y: 0.5 };
/** Below this many CSS pixels a tile, brass collars are only noise. */
const SMALL_TILE = 28;
/** With more cells than this, it is hard to see what is joined to what. */
const BIG_BOARD = 144;
const PORTRAIT = matchMedia("(orientation: portrait)");
export const CALM = matchMedia("(prefers-reduced-motion: reduce)");

/** A canvas that fills an element, pixel for pixel, and draws only while something moves. */
export class Stage {
  /** Sent when the cells have moved on the screen. @type {Signal<Layout>} */
  laidOut = new Signal();
  cursor = -1;
  lens = WHOLE;
  /** @type {Point} */
  shift = [0, 0];
  /** @type {Looks} */
  looks = {};
  /** Drawn over the game: hints and other aids. @type {((painter: Painter) => void)[]} */
  overlays = [];
  /** @type {Layout | null} */
  layout = null;
  /** @type {Painter | null} */
  painter = null;
  /** @type {{drawing: Drawing<any>, source: Source<any>} | null} */
  #showing = null;
  #canvas = document.createElement("canvas");
  #frame = 0;
  /** @type {unknown} */
  #shapeKey;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.#canvas.ariaHidden = "true";
    element.prepend(this.#canvas);
    const refit = () => this.refit();
    new ResizeObserver(refit).observe(element);
    new MutationObserver(refit).observe(document.documentElement, {
      attributeFilter: ["data-theme"],
    });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refit);
    this.#watchDensity();
  }

  /**
   * @template G
   * @param {Drawing<G>} drawing
   * @param {Source<G>} source
   */
  show(drawing, source) {
    this.#showing = { drawing, source };
    // A hidden stage is laid out only once it shows, and the last game's cells will not do.
    this.painter = null;
    this.refit();
  }

  get showing() {
    return this.#showing;
  }

  /**
   * Zooms or pans. Unlike `refit`, a pan keeps the pictures already painted.
   * @param {Stage["lens"]} lens
   */
  look(lens) {
    this.lens = lens;
    const { painter, layout } = this;
    if (!painter || !layout) return;
    const { size } = layout;
    layout.fit(this.#canvas.width, this.#canvas.height, lens);
    if (layout.size === size) painter.followLayout();
    else this.painter = new Painter(painter.pen, layout, painter.palette);
    this.laidOut.send(layout);
    this.redraw();
  }

  /** Goes back to the whole, unshifted board, from the next `show`. */
  resetView() {
    this.lens = WHOLE;
    this.shift = [0, 0];
  }

  /** The player's choices, with the defaults for this board at its present size. */
  get shownLooks() {
    const { layout, looks } = this;
    // Where pipes are thinner, so are their collars.
    const tile = layout ? (layout.size * Math.sqrt(layout.form(0).gauge)) / devicePixelRatio : 0;
    return {
      plain: looks.plain ?? tile < SMALL_TILE,
      groups: looks.groups ?? (layout?.seats.length ?? 0) > BIG_BOARD,
    };
  }

  /**
   * Where a pointer is, in the layout's cells.
   * @param {{clientX: number, clientY: number}} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { left = 0, top = 0, size = 1 } = this.layout ?? {};
    const { x, y } = this.#canvas.getBoundingClientRect();
    const [across, down] = [(clientX - x) * devicePixelRatio, (clientY - y) * devicePixelRatio];
    return [(across - left) / size, (down - top) / size];
  }

  /** Asks for a frame. */
  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  /** Lays the board out again, after a change of size, theme, looks, lens or shift. */
  refit() {
    const { clientWidth, clientHeight } = this.element;
    if (!this.#showing || !clientWidth || !clientHeight) return;
    const canvas = this.#canvas;
    canvas.width = Math.floor(clientWidth * devicePixelRatio);
    canvas.height = Math.floor(clientHeight * devicePixelRatio);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    const { drawing, source } = this.#showing;
    this.#shapeKey = drawing.shapeKey?.(source.game);
    const layout = makeLayout(drawing.shape(source.game, PORTRAIT.matches), this.shift);
    layout.fit(canvas.width, canvas.height, this.lens);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.layout = layout;
    this.painter = new Painter(pen, layout, currentPalette());
    this.laidOut.send(layout);
    // Resizing wiped the canvas, and waiting for a frame would show it empty.
    this.#draw();
  }

  /** @returns {void} */
  #draw() {
    if (!this.painter || !this.#showing) return;
    const { drawing, source } = this.#showing;
    const [time, calm] = [source.tick(), CALM.matches];
    // Whoever hears the tick may have laid the board out again.
    const { painter, cursor } = this;
    if (drawing.shapeKey?.(source.game) !== this.#shapeKey) return this.refit();
    const scene = { time, moves: source.moves, cursor, calm, ...this.shownLooks };
    const moving = drawing.draw(painter, source.game, scene);
    for (const overlay of this.overlays) overlay(painter);
    // Patched edges are smoothed a little differently, and a still should always look the same.
    painter.finish(!source.clock.running || (source.game.over && !moving));
    if (moving && source.clock.running) this.redraw();
  }

  /** Moving to another screen changes the pixel density without changing any size. */
  #watchDensity() {
    const changed = () => {
      this.refit();
      this.#watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
    });
  }
}
