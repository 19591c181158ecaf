/** Which way of a tile a swipe asks for. */

import { turned, turnsBetween } from "../../rules/tile.js";

/**
 * @import { Point } from "../../draw/drawing.js"
 * @import { Form } from "../../draw/form.js"
 */

/**
 * The way that a tile points, anticlockwise from its first side: the mean of its pipes' angles.
 * So a bend points between its arms, and a T along its stem. The pipes of a line or a star cancel
 * out. They no longer do once their angles are multiplied by the number of ways that it points.
 * @type {(tile: number, sides: number) => number}
 */
function headingOf(tile, sides) {
  for (let ways = 1; ways < sides; ways++) {
    let [x, y] = [0, 0];
    for (let face = 0; face < sides; face++) {
      if (!(tile & (1 << face))) continue;
      x += Math.cos((2 * Math.PI * face * ways) / sides);
      y += Math.sin((2 * Math.PI * face * ways) / sides);
    }
    if (Math.hypot(x, y) > 1e-6) return Math.atan2(y, x) / ways;
  }
  return 0;
}

/**
 * A swipe's angle from a tile's first side, as it would be on a regular tile, since some slant.
 * @type {(form: Form, swipe: Point) => number}
 */
function angleOf({ middles }, [x, y]) {
  const [[ax, ay], [bx, by]] = middles;
  const [area, step] = [ax * by - ay * bx, (2 * Math.PI) / middles.length];
  const [first, second] = [(x * by - y * bx) / area, (ax * y - ay * x) / area];
  return Math.atan2(second * Math.sin(step), first + second * Math.cos(step));
}

/**
 * The tile turned to point as nearly as it can along a swipe.
 * @type {(tile: number, form: Form, swipe: Point) => number}
 */
export function aim(tile, form, swipe) {
  const sides = form.middles.length;
  const steps = Math.round(((headingOf(tile, sides) - angleOf(form, swipe)) * sides) / 2 / Math.PI);
  return turned(tile, ((steps % sides) + sides) % sides, sides);
}

/**
 * The move that lays a tile in a way and locks it.
 * @type {(tile: number, way: number, form: Form) => string}
 */
export const pointMove = (tile, way, form) =>
  `point-${turnsBetween(tile, way, form.middles.length)}`;
