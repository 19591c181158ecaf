/** Routes through a tile, and the easing of things that move along them. */

import { faceOf } from "../rules/tile.js";
import { SQUARE_FORM } from "./form.js";

/**
 * @import { Point, Spot } from "./drawing.js"
 * @import { Form } from "./form.js"
 */

export const CENTRE = 0;
/** Added to a tile, it makes the pipes meet in the centre, where a bend would pass it by. */
export const HUB = 256;

/** @type {(tile: number) => number[]} */
export const openings = (tile) => [1, 2, 4, 8, 16, 32, 64, 128].filter((side) => tile & side);

/**
 * Some way towards a side of a square.
 * @type {(spot: Spot, side: number, cells: number) => Point}
 */
export function toward([x, y], side, cells) {
  const [across, down] = SQUARE_FORM.normals[faceOf(side)];
  return [x + across * cells, y + down * cells];
}

/** @param {number} side of a square */
export const angleOf = (side) => (-faceOf(side) * Math.PI) / 2;

/** @type {(time: number, start: number, duration: number) => number} */
export const progress = (time, start, duration) =>
  Math.max(0, Math.min(1, (time - start) / duration));

/** @type {(part: number) => number} */
export const easeOut = (part) => 1 - (1 - part) ** 3;

/**
 * The point part of the way from one side, or the centre, to another. Bends are arcs of circles.
 * @type {(from: number, to: number, part: number, form?: Form) => Point}
 */
export function along(from, to, part, { middles } = SQUARE_FORM) {
  const [[ax, ay], [bx, by]] = [from, to].map((side) => middles[faceOf(side)] ?? [0, 0]);
  const bend = Math.atan2(Math.abs(ax * by - ay * bx), -ax * bx - ay * by);
  const isStraight = from === CENTRE || to === CENTRE || bend < 0.01;
  /** @param {number} done how much of a side's offset is left, this far from it */
  const share = (done) =>
    isStraight ? 1 - done : (1 - Math.cos((1 - done) * bend)) / (1 - Math.cos(bend));
  const [behind, ahead] = [share(part), share(1 - part)];
  return [ax * behind + bx * ahead, ay * behind + by * ahead];
}

/**
 * The routes of a tile, as far as liquid that came in at one side has got.
 * @param {Form} form
 * @param {number} tile
 * @param {number} from a side, or the centre
 * @param {number} part
 */
export function routes(form, tile, from = CENTRE, part = 1) {
  /** @type {(start: number, end: number, part?: number) => Point[]} */
  const route = (start, end, part = 1) =>
    Array.from({ length: 21 }, (_, index) => along(start, end, (part * index) / 20, form));
  const sides = openings(tile);
  if (sides.length === 2 && !(tile & HUB)) {
    if (from !== CENTRE) return [route(from, tile ^ from, part)];
    const whole = route(sides[0], sides[1]);
    const dry = Math.round((1 - part) * 10);
    return [whole.slice(dry, whole.length - dry)];
  }
  if (from === CENTRE) return sides.map((side) => route(CENTRE, side, part));
  const onward = part > 0.5 ? openings(tile ^ from) : [];
  return [
    route(from, CENTRE, Math.min(1, 2 * part)),
    ...onward.map((side) => route(CENTRE, side, 2 * part - 1)),
  ];
}
