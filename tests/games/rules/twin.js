// Answers a JSON list of [name, ...arguments] from standard input with the JavaScript rules.

import { readFileSync } from "node:fs";
import { formatBoard, parseBoard } from "../../../frontend/static/rules/board.js";
import { deal } from "../../../frontend/static/rules/deal.js";
import { Geometry } from "../../../frontend/static/rules/geometry.js";
import { dealGraded, dealRanked, grade } from "../../../frontend/static/rules/grade.js";
import { toHexapipes } from "../../../frontend/static/rules/hexapipes.js";
import { readBoard } from "../../../frontend/static/rules/read.js";
import { ReplayError, replay } from "../../../frontend/static/rules/replay.js";
import { solve } from "../../../frontend/static/rules/solve.js";
import { bruteForce } from "../../frontend/rules/checks.js";

function describe(id) {
  const board = parseBoard(id);
  const { stride, backs } = board.tiling;
  const geometry = new Geometry(board);
  const cells = board.tiles.map((_, cell) =>
    geometry.outline(cell).names.map((name, face) => {
      const place = stride * cell + face;
      return [name, board.neighbours[place], backs[place]];
    }),
  );
  return { pump: board.pump, cells };
}

const FUNCTIONS = {
  describe,
  bruteForce: (id) => bruteForce(parseBoard(id)),
  toHexapipes: (id) => toHexapipes(parseBoard(id)),
  replay,
  deal,
  dealRanked,
  dealGraded: (order) => Object.values(dealGraded(order)),
  grade: (id) => grade(parseBoard(id)),
  solve: (id, steps) => Object.values(solve(parseBoard(id), undefined, [], steps)),
  readBoard: (text) => formatBoard(readBoard(text)),
};

function answer([name, ...args]) {
  try {
    return FUNCTIONS[name](...args);
  } catch (error) {
    if (error instanceof ReplayError) return { error: error.message };
    throw error;
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));
