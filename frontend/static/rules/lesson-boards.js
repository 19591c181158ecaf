/**
 * Tiny boards that each turn on one idea. The tiles in `turn` are each one clockwise turn from
 * right, in the order in which they follow; the first of them needs the idea. All others are right.
 * @type {{idea: import("./evidence.js").Reason, board: string, turn: number[]}[]}
 */
export const LESSON_BOARDS = [
  { idea: "wall", board: "3x2:8193ac", turn: [2, 5, 4] },
  { idea: "neighbour", board: "3x3:95ca2e426", turn: [7, 6, 4] },
  { idea: "ends", board: "4x3:1dd49d7c2442", turn: [9, 5, 6, 10] },
  { idea: "loop", board: "4x4:8948be8abbb62234", turn: [5, 9, 10, 6] },
  { idea: "cut-off", board: "4x4:9488a176bd7c2362", turn: [5, 9, 10, 6] },
];
