// A level of Pipe Rush: its terms, and where its tank and crates stand.

import { Chance } from "./chance.js";
import { DOWN, LEFT, RIGHT, SIDES, UP } from "./tile.js";

export const WIDTH = 10;
export const HEIGHT = 7;
export const CELLS = WIDTH * HEIGHT;
/** @type {Record<number, number>} */
const STEPS = { [RIGHT]: 1, [UP]: -WIDTH, [LEFT]: -1, [DOWN]: WIDTH };

/** Each term on the first level, and the limit that it moves towards. */
export const MODES = {
  classic: { countdown: [15000, 5000], pace: [2500, 750], goal: [10, 40], crates: [0, 8] },
  rush: { countdown: [10000, 4000], pace: [1750, 600], goal: [13, 40], crates: [1, 10] },
};

/**
 * The cell beyond a side, or -1 off the table.
 * @param {number} cell
 * @param {number} side
 */
export function beside(cell, side) {
  const other = cell + STEPS[side];
  return other >= 0 && other < CELLS && Math.abs((other % WIDTH) - (cell % WIDTH)) < 2 ? other : -1;
}

/**
 * @param {typeof MODES.classic} mode
 * @param {number} seed
 * @param {number} level
 */
export function dealLevel({ countdown, pace, goal, crates }, seed, level) {
  const n = level - 1;
  const chance = new Chance(seed + level * 0x9e3779b9);
  const x = 2 + chance.below(6);
  const tank = (2 + chance.below(3)) * WIDTH + x;
  const facing = SIDES[chance.below(4)];
  const clear = [0, 1, 2].map((ahead) => tank + ahead * STEPS[facing]);
  const cells = [...Array(CELLS).keys()].filter((cell) => !clear.includes(cell));
  const count = Math.min(crates[1], crates[0] + 2 * n);
  do chance.shuffle(cells);
  while (!isConnected([tank, ...cells.slice(0, count)], clear[1]));
  return {
    countdown: Math.max(countdown[1], countdown[0] - 1000 * n),
    pace: Math.max(pace[1], pace[0] - Math.floor((1000 * n) / 6)),
    goal: Math.min(goal[1], goal[0] + 3 * n),
    tank,
    facing,
    crates: cells.slice(0, count).sort((a, b) => a - b),
  };
}

/**
 * @param {number[]} blocked
 * @param {number} start a free cell
 */
function isConnected(blocked, start) {
  const seen = new Set([start]);
  for (const cell of seen) {
    for (const side of SIDES) {
      const other = beside(cell, side);
      if (other >= 0 && !blocked.includes(other)) seen.add(other);
    }
  }
  return seen.size + blocked.length === CELLS;
}
