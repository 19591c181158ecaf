import { Painter } from "../draw/painter.js";
import { currentPalette } from "../draw/palette.js";
import { Signal } from "../lib/signal.js";
import { Layout } from "./layout.js";

/**
 * @import { Shape, Spot } from "./layout.js"
 * @import { Move } from "../rules/game.js"
 *
 * @typedef {object} Scene what a picture depends on besides the game
 * @property {number} time
 * @property {Move[]} moves those made so far
 * @property {number} cursor the cell under the mouse or the keyboard's focus, or -1
 * @property {boolean} calm whether the player asked for less motion
 */

/**
 * @template G
 * @typedef {object} Drawing
 * @property {(game: G, portrait: boolean) => Shape} shape
 * @property {(game: G, layout: Layout) => (cell: number) => string} [describe] for screen readers
 * @property {(painter: Painter, game: G, scene: Scene) => boolean} draw says if anything still moves
 */

/**
 * @template G
 * @typedef {{game: G, moves: Move[], clock: {running: boolean}, tick(): number}} Source a Match is one
 */

const WHOLE = { zoom: 1, x: 0.5, y: 0.5 };
const PORTRAIT = matchMedia("(orientation: portrait)");
export const CALM = matchMedia("(prefers-reduced-motion: reduce)");

/** A canvas that fills an element, pixel for pixel, and draws only while something moves. */
export class Stage {
  /** Sent when the cells have moved on the screen. @type {Signal<Layout>} */
  laidOut = new Signal();
  cursor = -1;
  lens = WHOLE;
  /** @type {Spot} */
  shift = [0, 0];
  /** Drawn over the game: hints and other aids. @type {((painter: Painter) => void)[]} */
  overlays = [];
  /** @type {Painter | null} */
  painter = null;
  /** @type {{drawing: Drawing<any>, source: Source<any>} | null} */
  #showing = null;
  #canvas = document.createElement("canvas");
  #frame = 0;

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
    this.refit();
  }

  /**
   * Zooms or pans. Unlike `refit`, a pan keeps the pictures already painted.
   * @param {Stage["lens"]} lens
   */
  look(lens) {
    this.lens = lens;
    if (!this.painter) return;
    const { pen, layout, palette } = this.painter;
    const { size } = layout;
    layout.fit(this.#canvas.width, this.#canvas.height, lens);
    if (layout.size === size) this.painter.followLayout();
    else this.painter = new Painter(pen, layout, palette);
    this.laidOut.send(layout);
    this.redraw();
  }

  /** Goes back to the whole, unshifted board, from the next `show`. */
  resetView() {
    this.lens = WHOLE;
    this.shift = [0, 0];
  }

  /** Asks for a frame. */
  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  /** Lays the board out again, after a change of size, theme, lens or shift. */
  refit() {
    const { clientWidth, clientHeight } = this.element;
    if (!this.#showing || !clientWidth || !clientHeight) return;
    const canvas = this.#canvas;
    canvas.width = Math.floor(clientWidth * devicePixelRatio);
    canvas.height = Math.floor(clientHeight * devicePixelRatio);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    const { drawing, source } = this.#showing;
    const layout = new Layout(drawing.shape(source.game, PORTRAIT.matches), this.shift);
    layout.fit(canvas.width, canvas.height, this.lens);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.painter = new Painter(pen, layout, currentPalette());
    this.laidOut.send(layout);
    // Resizing wiped the canvas, and waiting for a frame would show it empty.
    this.#draw();
  }

  #draw() {
    const { painter, cursor } = this;
    if (!painter || !this.#showing) return;
    const { drawing, source } = this.#showing;
    const scene = { time: source.tick(), moves: source.moves, cursor, calm: CALM.matches };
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
