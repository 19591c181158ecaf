// A level of Arcade: its terms, what stands on its table, and its queue.

import { Chance } from "../chance.js";
import { beside, CELLS, HEIGHT, WIDTH } from "../level.js";
import { BAG, BONUS, END, ONE_WAYS, PIPES, PUMP, RESERVOIR, STRAIGHTS } from "../pieces.js";
import { SIDES } from "../tile.js";

/**
 * @typedef {object} Level
 * @property {boolean} isDrop whether it is a bonus round
 * @property {number} countdown
 * @property {number} pace
 * @property {number} goal
 * @property {number} tank
 * @property {number} facing
 * @property {Map<number, number>} fixed the pieces that are there from the start, by cell
 * @property {number} end the cell of the end piece, or -1
 * @property {number[]} crates
 * @property {number[]} gaps the lines with a gap at both ends: the rows from 0, then the columns
 * @property {Iterator<number, never>} dealer
 */

/**
 * Each feature's first level, and how many a level has. The order is that of the specials.
 * @type {Record<string, [first: number, count: number]>}
 */
const FEATURES = { bonus: [2, 2], pump: [6, 1], gap: [5, 2], reservoir: [3, 1], "one-way": [7, 2] };
const [FIRST_DROP, FIRST_END, FIRST_SPECIAL] = [4, 9, 10];
const LINES = HEIGHT + WIDTH;
const INNER = [...Array(CELLS).keys()].filter((cell) =>
  SIDES.every((side) => beside(cell, side) >= 0),
);

/** What each level is the first to have. */
export const NEW_AT = new Map([
  [FIRST_DROP, "drop"],
  [FIRST_END, "end"],
]);
for (const [name, [first]] of Object.entries(FEATURES)) NEW_AT.set(first, name);

/** @param {number} level */
export const isDrop = (level) => level % FIRST_DROP === 0;

/**
 * The feature of which a level has two more, if any.
 * @param {number} level
 */
export function specialOf(level) {
  const names = Object.keys(FEATURES);
  return level >= FIRST_SPECIAL && !isDrop(level) ? names[level % names.length] : undefined;
}

/** @type {(seed: number, level: number) => Level} */
export function dealLevel(seed, level) {
  const chance = new Chance(seed + level * 0x9e3779b9);
  const column = 2 + chance.below(6);
  if (isDrop(level)) {
    const [tank, facing] = [CELLS - WIDTH + column, SIDES[chance.below(3)]];
    const table = { tank, facing, fixed: new Map(), end: -1, crates: [], gaps: [] };
    const terms = { countdown: 20000, pace: 2000, goal: 0 };
    return { isDrop: true, ...terms, ...table, dealer: dealQueue(chance, 0) };
  }

  const tank = (2 + chance.below(3)) * WIDTH + column;
  const facing = SIDES[chance.below(4)];
  const ahead = beside(beside(tank, facing), facing);
  let free = INNER.filter((cell) => !touches(cell, tank) && cell !== ahead);
  /** Things touch neither each other nor the wall, so they can never block a way. */
  const place = () => {
    const start = chance.below(CELLS);
    const cell = free.find((other) => other >= start) ?? free[0];
    free = free.filter((other) => !touches(other, cell));
    return cell;
  };
  /** @param {string} name */
  const count = (name) => {
    const [first, usual] = FEATURES[name];
    return (level >= first ? usual : 0) + (name === specialOf(level) ? 2 : 0);
  };

  const fixed = new Map();
  /** @type {(kind: number, tiles: number[], wanted: number) => void} */
  const fix = (kind, tiles, wanted) => {
    for (let done = 0; done < wanted && free.length; done++)
      fixed.set(place(), kind + tiles[chance.below(tiles.length)]);
  };
  fix(END, SIDES, level >= FIRST_END ? level % 2 : 0);
  const [end = -1] = fixed.keys();
  fix(RESERVOIR, STRAIGHTS, count("reservoir"));
  fix(PUMP, STRAIGHTS, count("pump"));
  fix(BONUS, PIPES, count("bonus"));
  const crates = [];
  while (crates.length < Math.min(5, level >> 1) && free.length) crates.push(place());
  /** @type {number[]} */
  const gaps = [];
  while (gaps.length < count("gap")) {
    let line = chance.below(LINES);
    while (gaps.includes(line)) line = (line + 1) % LINES;
    gaps.push(line);
  }
  const terms = {
    countdown: Math.max(6000, 21000 - 1000 * level),
    pace: Math.max(400, Math.floor(16000 / (3 + level))),
    goal: Math.min(32, 8 + level),
  };
  const dealer = dealQueue(chance, count("one-way"));
  return { isDrop: false, ...terms, tank, facing, fixed, end, crates, gaps, dealer };
}

/** @type {(a: number, b: number) => boolean} */
const touches = (a, b) =>
  Math.abs((a % WIDTH) - (b % WIDTH)) < 2 &&
  Math.abs(Math.floor(a / WIDTH) - Math.floor(b / WIDTH)) < 2;

/**
 * @param {Chance} chance
 * @param {number} oneWays how many each bag has
 * @returns {Generator<number, never>}
 */
function* dealQueue(chance, oneWays) {
  for (;;) {
    const extra = Array.from({ length: oneWays }, () => ONE_WAYS[chance.below(ONE_WAYS.length)]);
    yield* chance.shuffle([...BAG, ...extra]);
  }
}
