import { onClick, part } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { Minimap } from "./minimap.js";
import { claimPresses } from "./pointer.js";
import { adjust, reveal, ZOOM_STEP } from "./zoom.js";
import { watchZoomGestures } from "./zoom-gestures.js";

/**
 * @import { Grid } from "./grid.js"
 * @import { Layout } from "./layout.js"
 */

/** A board with a tile under this many CSS pixels across can be zoomed. */
const FINGERTIP = 32;
/** Every kind of tile is among a board's first so many. */
const SAMPLE = 300;

loadStyles("lens");

/**
 * How far across the smallest tile is, in cells.
 * @param {Layout} layout
 */
function smallestTile(layout) {
  const forms = layout.lines
    .flat()
    .slice(0, SAMPLE)
    .map((cell) => layout.form(cell));
  return Math.min(...forms.map(({ radius, gauge }) => 2 * radius * gauge));
}

/** Zooming and panning, for a board whose tiles are small. It goes with parts/zooming.html. */
export class Lens {
  isZoomable = false;
  #buttons;
  /** @type {{layout: Layout, tile: number} | undefined} */
  #measured;

  /**
   * @param {Grid} grid
   * @param {HTMLElement} buttons
   * @param {() => boolean} mayDrag whether one finger pans. Two always do.
   */
  constructor(grid, buttons, mayDrag = () => true) {
    const { stage } = grid;
    this.stage = stage;
    this.#buttons = buttons;
    onClick(part(buttons, "zoom-in"), this.closer);
    onClick(part(buttons, "zoom-out"), this.further);
    onClick(part(buttons, "zoom-fit"), this.fit);
    grid.walked.listen((cell) => reveal(stage, cell));
    watchZoomGestures(
      stage,
      (fingers) => this.isZoomable && (fingers > 1 || (stage.lens.zoom > 1 && mayDrag())),
      () => claimPresses(grid.element),
    );
    new Minimap(stage);
    stage.laidOut.listen((layout) => this.#measure(layout));
    if (stage.layout) this.#measure(stage.layout);
  }

  closer = () => this.isZoomable && adjust(this.stage, ZOOM_STEP);
  further = () => this.isZoomable && adjust(this.stage, 1 / ZOOM_STEP);
  fit = () => this.isZoomable && adjust(this.stage, 0);

  /** @param {Layout} layout */
  #measure(layout) {
    const { lens, element } = this.stage;
    if (layout !== this.#measured?.layout) this.#measured = { layout, tile: smallestTile(layout) };
    const isZoomed = lens.zoom > 1;
    this.isZoomable =
      isZoomed || (this.#measured.tile * layout.size) / devicePixelRatio < FINGERTIP;
    this.#buttons.hidden = !this.isZoomable;
    element.toggleAttribute("data-zoomable", this.isZoomable);
    element.toggleAttribute("data-zoomed", isZoomed);
  }
}
