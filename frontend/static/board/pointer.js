import { CLAIMED, cellOf } from "./grid.js";

/**
 * @typedef {object} Gestures
 * @property {(cell: number, event: MouseEvent) => void} tap by any button; the press says which
 * @property {(cell: number) => void} [hold] a long press by one finger
 * @property {() => boolean} [mayHold] unless it says so, a long press is only a slow tap
 */

const HOLD_TIME = 420;
/** A press may wander this many pixels, or a quarter of a cell, and still be a tap. */
export const SLOP = 10;

/** @param {PointerEvent} press */
export const slopOf = ({ target }) =>
  Math.max(SLOP, /** @type {Element} */ (target).getBoundingClientRect().width / 4);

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
export function watchPointer(grid, { tap, hold, mayHold }) {
  /** @type {Map<number, {down: PointerEvent, slop: number, timer: number}>} */
  const presses = new Map();
  let pressed = false;
  let severalFingers = false;

  /** @param {number} pointerId */
  const release = (pointerId) => {
    const press = presses.get(pointerId);
    clearTimeout(press?.timer);
    presses.delete(pointerId);
    return press;
  };
  /** @param {number} pointerId */
  const endAsTap = (pointerId) => {
    const down = release(pointerId)?.down;
    if (down) tap(cellOf(down.target), down);
  };

  // A pinch's other finger may land beside the board.
  addEventListener("pointerdown", ({ isPrimary }) => {
    severalFingers = !isPrimary;
  });
  grid.addEventListener("pointerdown", (down) => {
    const { target, pointerId, button, ctrlKey } = down;
    const cell = cellOf(target);
    if (cell < 0) return;
    pressed = true;
    release(pointerId);
    const held = () => release(pointerId) && !severalFingers && hold?.(cell);
    const timer = button === 0 && !ctrlKey && mayHold?.() ? setTimeout(held, HOLD_TIME) : 0;
    presses.set(pointerId, { down, slop: slopOf(down), timer });
  });
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const { down, slop = 0 } = presses.get(pointerId) ?? {};
    if (down && Math.hypot(clientX - down.clientX, clientY - down.clientY) > slop)
      release(pointerId);
  });
  addEventListener("pointercancel", ({ pointerId }) => release(pointerId));
  grid.addEventListener(CLAIMED, () => {
    for (const pointerId of presses.keys()) release(pointerId);
  });
  addEventListener("pointerup", ({ pointerId }) => endAsTap(pointerId));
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
  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // On a Mac Ctrl+click asks for this menu, after which the button's release may never be told.
    for (const [pointerId, { down }] of presses) if (down.ctrlKey) endAsTap(pointerId);
  });
  // The middle button would otherwise start scrolling.
  grid.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
}
