import { SLOP } from "./pointer.js";
import { adjust, ZOOM_STEP } from "./zoom.js";

/** @import { Stage } from "./stage.js" */

/** Pixels of scrolling with Ctrl that zoom by one step, and the most that one event counts for. */
const SCROLL_PER_STEP = 34;

/**
 * A drag or scrolling pans, and a pinch zooms. A trackpad's pinch arrives as scrolling with Ctrl.
 * @param {Stage} stage
 * @param {(fingers: number) => boolean} isAllowed
 * @param {() => void} moved called as the fingers move the view
 */
export function watchZoomGestures(stage, isAllowed, moved) {
  const { element } = stage;
  /** @type {Map<number, number[]>} */
  const fingers = new Map();
  let moving = false;
  /** @param {MouseEvent} event */
  const placeOf = ({ clientX, clientY }) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [clientX - x - width / 2, clientY - y - height / 2];
  };
  /** The middle of the fingers, and how far apart they are. */
  const grip = () => {
    const [a, b = a] = fingers.values();
    return {
      middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2],
      span: Math.hypot(a[0] - b[0], a[1] - b[1]) || 1,
    };
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    if (event.button === 0) fingers.set(event.pointerId, placeOf(event));
    moving = false;
  });
  addEventListener("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), fingers.size ? placeOf(event) : []];
    if (!from) return;
    // A second finger may yet make a pinch of it, which starts from where this one then is.
    if (!isAllowed(fingers.size)) return void fingers.set(event.pointerId, to);
    moving ||= Math.hypot(to[0] - from[0], to[1] - from[1]) > SLOP;
    if (!moving) return;
    moved();
    const before = grip();
    fingers.set(event.pointerId, to);
    const { middle, span } = grip();
    adjust(
      stage,
      span / before.span,
      before.middle,
      middle.map((at, axis) => at - before.middle[axis]),
    );
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, ({ pointerId }) => fingers.delete(pointerId));
  }
  element.addEventListener("wheel", (event) => {
    const { deltaX, deltaY, shiftKey } = event;
    const zooms = event.ctrlKey || event.metaKey;
    // With the whole board in view, scrolling is the page's.
    if (!isAllowed(2) || (!zooms && stage.lens.zoom === 1)) return;
    event.preventDefault();
    const steps = Math.max(-1, Math.min(1, -deltaY / SCROLL_PER_STEP));
    if (zooms) adjust(stage, ZOOM_STEP ** steps, placeOf(event));
    else adjust(stage, 1, [0, 0], shiftKey && !deltaX ? [-deltaY, 0] : [-deltaX, -deltaY]);
  });
}
