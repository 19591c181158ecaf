/** Zooming and panning a stage. */

/** @import { Stage } from "./stage.js" */

/** A cell's side at most, in CSS pixels. */
const CLOSEST = 96;
export const ZOOM_STEP = 1.4;

/**
 * Scales the view about a point, and moves it.
 * @param {Stage} stage
 * @param {number} factor
 * @param {number[]} about from the stage's middle, in CSS pixels
 * @param {number[]} by in CSS pixels
 */
export function adjust(stage, factor, about = [0, 0], by = [0, 0]) {
  const { layout, element, lens } = stage;
  if (!layout) return;
  const { left, top, size, columns, rows } = layout;
  const cell = size / devicePixelRatio;
  const zoom = Math.max(1, lens.zoom * Math.min(factor, CLOSEST / cell));
  const newCell = (cell * zoom) / lens.zoom;
  /** @type {(room: number, corner: number, cells: number, axis: number) => number} */
  const middle = (room, corner, cells, axis) => {
    const held = (room / 2 + about[axis] - corner / devicePixelRatio) / cell;
    return (held - (about[axis] + by[axis]) / newCell) / cells;
  };
  stage.look({
    zoom,
    x: middle(element.clientWidth, left, columns, 0),
    y: middle(element.clientHeight, top, rows, 1),
  });
}

/**
 * Pans until a cell is in view, with a cell to spare.
 * @param {Stage} stage
 * @param {number} cell
 */
export function reveal(stage, cell) {
  const { layout } = stage;
  if (!layout || stage.lens.zoom === 1) return;
  const size = layout.size / devicePixelRatio;
  const rooms = [stage.element.clientWidth, stage.element.clientHeight];
  const by = layout.centre(cell).map((at, axis) => {
    const start = (axis ? layout.top : layout.left) / devicePixelRatio + (at - 0.5) * size;
    return Math.max(0, size - start) + Math.min(0, rooms[axis] - start - 2 * size);
  });
  adjust(stage, 1, [0, 0], by);
}
