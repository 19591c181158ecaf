// The journey's chapters in order, and what to deal for each level. A chapter opens with a lesson.

/**
 * @typedef {object} Wish
 * @property {number} [width]
 * @property {number} [height]
 * @property {string} [lesson] the idea that the level teaches. With no size, it is the lesson's board
 * @property {boolean} [wrap]
 * @property {boolean} [walls]
 * @property {string} [shape]
 * @property {number} [holes] how many dead ends to take out
 * @property {string} [speed] of Flow
 * @property {string} [grid]
 */

/** @type {(sizes: string, more?: Wish) => Wish[]} */
const sized = (sizes, more) =>
  sizes.split(" ").map((size) => {
    const [width, height = width] = size.split("x").map(Number);
    return { width, height, ...more };
  });

/** @type {(idea: string, tiny: string, sizes: string, more?: Wish) => Wish[]} */
const taught = (idea, tiny, sizes, more) => [
  ...sized(tiny, { ...more, lesson: idea }),
  ...sized(sizes, more),
];

/** @type {(grid: string, tiny: string, sizes: string) => Record<string, Wish[]>} */
const onGrid = (grid, tiny, sizes) => ({ [grid]: taught(grid, tiny, sizes, { grid }) });

/** By idea. @type {Record<string, Wish[]>} */
export const PLAN = {
  wall: [{ lesson: "wall" }, { lesson: "neighbour" }, ...sized("3x2 3 3 4x3 4x3 4 4 5x4")],
  ends: [{ lesson: "ends" }, ...sized("4x3 4x3 4 4 4 5x4 5x4 5 5")],
  loop: [{ lesson: "loop" }, ...sized("4 4 5x4 5x4 5 5 5 6x5 6")],
  "cut-off": taught("cut-off", "5x4", "5x4 5x4 5 5 6x5 6x5 6 6 7"),
  wrap: taught("wrap", "3", "3 4x3 4 4 5x4 5 5 6x5 6", { wrap: true }),
  holes: [
    ...taught("holes", "4x3", "4", { holes: 1 }),
    ...sized("5x4 5", { holes: 2 }),
    ...sized("5", { shape: "ring" }),
    ...sized("6", { holes: 4 }),
    ...sized("7", { shape: "hourglass" }),
    ...sized("7", { shape: "ring" }),
    ...sized("5", { holes: 2, wrap: true }),
    ...sized("7", { holes: 6 }),
  ],
  "inner-walls": [
    ...taught("inner-walls", "4x3", "4 5x4 5 5 6", { walls: true }),
    ...sized("4 5 6", { walls: true, wrap: true }),
    ...sized("7", { walls: true }),
  ],
  flow: [
    ...taught("flow", "3", "3 4x3 4 5x4 5", { speed: "gentle" }),
    ...sized("4 5x4 5 6", { speed: "steady" }),
  ],
  "what-if": taught("what-if", "5x4", "5x4 5 5 6x5 6 6 7x6 7 8"),
  ...onGrid("hexagonal", "3x2", "3 4x3 4 4 5x4 5 5 6 7"),
  ...onGrid("triangular", "3", "4 5 6 7"),
  ...onGrid("octagonal", "2", "3 4 5 6"),
  ...onGrid("etrat", "3", "4 5 6 7"),
  ...onGrid("cube", "3", "4 5 6 7"),
  ...onGrid("trihexagonal", "4", "5 6 7 8"),
  ...onGrid("snubsquare", "3", "4 7 7 10"),
  ...onGrid("rhombitrihexagonal", "3", "4 5 7 9"),
};
