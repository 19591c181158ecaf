/** Routes through a cell of side 1, and the easing of things that move along them. */

import { DOWN, LEFT, RIGHT, SIDES, UP } from "../rules/tile.js";

/** @import { Spot } from "../board/layout.js" */

export const CENTRE = 0;

/** @type {Record<number, Spot>} */
export const STEP = {
  [CENTRE]: [0, 0],
  [RIGHT]: [1, 0],
  [UP]: [0, -1],
  [LEFT]: [-1, 0],
  [DOWN]: [0, 1],
};

/** @type {(tile: number) => number[]} */
export const openings = (tile) => SIDES.filter((side) => tile & side);

/** @type {(spot: Spot, side: number, cells: number) => Spot} */
export const toward = ([x, y], side, cells) => [
  x + STEP[side][0] * cells,
  y + STEP[side][1] * cells,
];

/** @type {(side: number) => number} */
export const angleOf = (side) => Math.atan2(STEP[side][1], STEP[side][0]);

/** @type {(time: number, start: number, duration: number) => number} */
export const progress = (time, start, duration) =>
  Math.max(0, Math.min(1, (time - start) / duration));

/** @type {(part: number) => number} */
export const easeOut = (part) => 1 - (1 - part) ** 3;

/**
 * The point part of the way from one side, or the centre, to another. Elbows are quarter circles.
 * @type {(from: number, to: number, part: number) => Spot}
 */
export function along(from, to, part) {
  const [[ax, ay], [bx, by]] = [STEP[from], STEP[to]];
  const bends = ax * by !== ay * bx;
  const behind = 1 - (bends ? Math.sin((part * Math.PI) / 2) : part);
  const ahead = bends ? 1 - Math.cos((part * Math.PI) / 2) : part;
  return [(ax * behind + bx * ahead) / 2, (ay * behind + by * ahead) / 2];
}

/** @type {(from: number, to: number, part?: number) => Spot[]} */
export function route(from, to, part = 1) {
  return Array.from({ length: 21 }, (_, index) => along(from, to, (part * index) / 20));
}

/**
 * The routes of a tile, as far as liquid that came in at one side has got.
 * @param {number} tile
 * @param {number} from a side, or the centre
 * @param {number} part
 */
export function routes(tile, from = CENTRE, part = 1) {
  const sides = openings(tile);
  if (sides.length === 2) {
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
