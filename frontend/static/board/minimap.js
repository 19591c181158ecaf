import { make } from "../lib/dom.js";
import { Stage } from "./stage.js";

/** @import { Layout } from "./layout.js" */

/** The map follows the game this many milliseconds behind, so that it holds no turn up. */
const LAG = 400;
/** Its longer side, in CSS pixels: a part of the stage's shorter one, within limits. */
const [SHARE, LEAST, MOST] = [0.22, 72, 160];

/** @param {number} part */
const clamp = (part) => Math.max(0, Math.min(1, part));

/** The whole of a zoomed board in its corner, with a frame round the part in view. A press goes there. */
export class Minimap {
  #element = make("div", { className: "minimap", ariaHidden: "true", hidden: true });
  #frame = make("div");
  #map = new Stage(this.#element);
  #stage;
  /** The stage's layout that the map was made for. @type {Layout | null} */
  #mapped = null;
  #isHeld = false;
  #timer = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#element.append(this.#frame);
    stage.element.append(this.#element);
    stage.laidOut.listen(() => this.#follow());
    this.#watchPresses();
    let { lens } = stage;
    stage.overlays.push(() => {
      // A pan changes nothing on the map.
      if (lens === stage.lens && lens.zoom > 1) this.#redrawSoon();
      lens = stage.lens;
    });
  }

  #redrawSoon() {
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      this.#map.redraw();
    }, LAG);
  }

  #watchPresses() {
    const element = this.#element;
    /** @param {PointerEvent} event */
    const lookThere = (event) => {
      const { layout } = this.#map;
      if (!this.#isHeld || !layout) return;
      const [x, y] = this.#map.pointOf(event);
      this.#stage.look({ ...this.#stage.lens, x: x / layout.columns, y: y / layout.rows });
    };
    element.addEventListener("pointerdown", (event) => {
      // Otherwise the stage would take the press for a pan.
      event.stopPropagation();
      element.setPointerCapture(event.pointerId);
      this.#isHeld = true;
      lookThere(event);
    });
    element.addEventListener("pointermove", lookThere);
    element.addEventListener("lostpointercapture", () => {
      this.#isHeld = false;
      this.#follow();
    });
    // The board keeps the focus, and hears no click.
    element.addEventListener("mousedown", (event) => event.preventDefault());
    element.addEventListener("click", (event) => event.stopPropagation());
  }

  #follow() {
    const { layout, painter, lens } = this.#stage;
    this.#element.hidden = lens.zoom === 1;
    if (!layout || !painter || lens.zoom === 1) return;
    const { width, height } = painter.pen.canvas;
    if (layout !== this.#mapped) this.#make(layout, Math.min(width, height) / devicePixelRatio);
    const small = this.#map.layout;
    if (!small) return;
    /** @type {(corner: number, room: number, cells: number) => number[]} */
    const inView = (corner, room, cells) =>
      [-corner, room - corner].map((edge) => clamp(edge / layout.size / cells));
    const [left, right] = inView(layout.left, width, layout.columns);
    const [top, bottom] = inView(layout.top, height, layout.rows);
    const [across, down] = [small.columns * small.size, small.rows * small.size];
    /** @param {number} length */
    const pixels = (length) => `${length / devicePixelRatio}px`;
    Object.assign(this.#frame.style, {
      translate: `${pixels(small.left + left * across)} ${pixels(small.top + top * down)}`,
      width: pixels((right - left) * across),
      height: pixels((bottom - top) * down),
    });
    if (this.#isHeld) return;
    // Where the board can be panned no further out from under it, the map moves aside.
    this.#element.classList.toggle("at-left", right === 1 && left > 0);
    this.#element.classList.toggle("at-top", bottom === 1 && top > 0);
  }

  /** @type {(layout: Layout, room: number) => void} */
  #make(layout, room) {
    const { showing, shift, shownLooks } = this.#stage;
    if (!showing) return;
    this.#mapped = layout;
    const extent = [layout.columns, layout.rows].map((cells) => cells + 2 * layout.shape.margin);
    const side = Math.max(LEAST, Math.min(MOST, SHARE * room)) * devicePixelRatio;
    const cell = Math.max(1, Math.round(side / Math.max(...extent)));
    const [width, height] = extent.map((cells) => Math.ceil((cells * cell) / devicePixelRatio));
    Object.assign(this.#element.style, { width: `${width}px`, height: `${height}px` });
    Object.assign(this.#map, { shift, looks: { ...shownLooks, plain: true } });
    const { drawing, source } = showing;
    /** @type {typeof drawing.draw} */
    const drawStill = (painter, game, scene) => {
      drawing.draw(painter, game, { ...scene, calm: true });
      return false;
    };
    this.#map.show({ ...drawing, draw: drawStill }, source);
  }
}
