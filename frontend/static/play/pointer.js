import { cellOf } from "./grid.js";

/**
 * @typedef {object} Gestures
 * @property {(cell: number, event: MouseEvent) => void} tap by any button; the event says which
 * @property {(cell: number) => void} [hold] a long press
 */

const HOLD_TIME = 420;
/** A press may wander this many pixels, or a quarter of a cell, and still be a tap. */
export const SLOP = 10;
const CLAIMED = "pressesclaimed";

/**
 * Takes the presses now on a grid for a pan, a pinch or a drag, so that none of them ends as a tap.
 * @param {HTMLElement} grid
 */
export const claimPresses = (grid) => grid.dispatchEvent(new Event(CLAIMED));

/**
 * Turns presses on a grid into taps and long presses. Each finger is followed on its own, so two
 * quick thumbs lose nothing, and one that drags or scrolls does nothing.
 * @param {HTMLElement} grid
 * @param {Gestures} gestures
 */
export function watchPointer(grid, { tap, hold }) {
  /** @type {Map<number, {cell: number, x: number, y: number, slop: number, timer: number}>} */
  const presses = new Map();
  let pressed = false;

  /** @param {{pointerId: number}} event */
  const release = ({ pointerId }) => {
    const press = presses.get(pointerId);
    clearTimeout(press?.timer);
    presses.delete(pointerId);
    return press;
  };

  grid.addEventListener("pointerdown", (event) => {
    const cell = cellOf(event.target);
    if (cell < 0) return;
    pressed = true;
    release(event);
    const slop = Math.max(SLOP, /** @type {HTMLElement} */ (event.target).clientWidth / 4);
    const held = () => release(event) && hold?.(cell);
    const timer = hold && event.button === 0 ? setTimeout(held, HOLD_TIME) : 0;
    presses.set(event.pointerId, { cell, x: event.clientX, y: event.clientY, slop, timer });
  });
  addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (press && Math.hypot(event.clientX - press.x, event.clientY - press.y) > press.slop)
      release(event);
  });
  addEventListener("pointercancel", release);
  grid.addEventListener(CLAIMED, () => {
    for (const pointerId of presses.keys()) release({ pointerId });
  });
  addEventListener("pointerup", (event) => {
    const press = release(event);
    if (press) tap(press.cell, event);
  });
  // Screen readers and voice control click without pressing.
  grid.addEventListener("click", (event) => {
    if (!pressed && event.detail === 0 && cellOf(event.target) >= 0)
      tap(cellOf(event.target), event);
  });
  addEventListener("pointerup", () =>
    setTimeout(() => {
      pressed = false;
    }),
  );
  grid.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button would otherwise start scrolling.
  grid.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
}
