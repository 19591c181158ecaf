// What a step must show to stand on its own: every tile that it rests on, and which are settled.

import { goesWrong } from "./deduce.js";
import { Knowledge } from "./knowledge.js";
import { CROSS, countOpenings } from "./tile.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./evidence.js").Step} Step
 * @typedef {Step & {settled: number[]}} ShownStep `settled` are those of `because` that count as
 *   they lie. Of the others only the shape counts.
 */

/**
 * @param {Board} board
 * @param {Step} step
 * @param {Map<number, number>} settled the way of each tile that an earlier step settled
 * @returns {ShownStep}
 */
export function illustrate(board, step, settled) {
  const because = step.reason === "what-if" ? lightWhatIf(board, step, settled) : step.because;
  return { ...step, because, settled: because.filter((cell) => settled.has(cell)) };
}

/**
 * A what-if is tried on all that is known, some of it from far off. So this lights more and more
 * until the lit tiles are enough alone, and then puts out those that can be spared.
 * @param {Board} board
 * @param {Step} step
 * @param {Map<number, number>} settled
 */
function lightWhatIf(board, step, settled) {
  /** @param {number[]} lit */
  const isEnough = (lit) => followsFrom(board, step, lit, settled);
  const reached = new Set([step.cell, ...step.because]);
  for (const cell of reached) {
    for (const other of neighboursOf(board, cell)) if (other >= 0) reached.add(other);
  }
  const nearestFirst = [...reached].slice(1);
  let count = step.because.length + 1;
  while (count < nearestFirst.length && !isEnough(nearestFirst.slice(0, count))) count *= 2;

  let lit = nearestFirst.slice(0, count);
  for (let batch = lit.length >> 1; batch; batch >>= 1) {
    for (let end = lit.length; end > 0; end -= batch) {
      const fewer = [...lit.slice(0, Math.max(0, end - batch)), ...lit.slice(end)];
      if (isEnough(fewer)) lit = fewer;
    }
  }
  return lit;
}

/**
 * Whether every other way of a step's tile goes wrong on a board of only that tile and the lit ones.
 * @param {Board} board
 * @param {Step} step
 * @param {number[]} lit
 * @param {Map<number, number>} settled
 */
function followsFrom(board, { cell, way }, lit, settled) {
  const cells = [cell, ...lit];
  const known = Knowledge.of(cutOut(board, cells));
  const area = [...cells.keys()];
  for (const place of area) {
    const given = settled.get(cells[place]);
    if (given === undefined) known.narrow(place, known.options(place), []);
    else known.lay(place, given);
  }
  return known.listOptions(0).every((other) => other === way || goesWrong(known, 0, other, area));
}

/**
 * Some tiles of a board, numbered anew. Each side that leads out of them gets a cross of its own,
 * which can neither close a loop nor end a pipe.
 * @param {Board} board
 * @param {number[]} cells
 */
function cutOut(board, cells) {
  const { stride } = board.tiling;
  const places = new Int16Array(board.tiles.length).fill(-1);
  for (const [place, cell] of cells.entries()) places[cell] = place;
  const tiles = cells.map((cell) => board.tiles[cell]);
  const room = cells.length * (1 + stride);
  const neighbours = new Int16Array(stride * room).fill(-1);
  const backs = new Uint8Array(stride * room);
  const sides = new Uint8Array(room).fill(countOpenings(CROSS));
  cells.forEach((cell, place) => {
    sides[place] = board.tiling.sides[cell];
    for (let face = 0; face < stride; face++) {
      const [from, to] = [stride * cell + face, stride * place + face];
      const other = board.neighbours[from];
      if (other >= 0) neighbours[to] = places[other] < 0 ? tiles.push(CROSS) - 1 : places[other];
      backs[to] = board.tiling.backs[from];
    }
  });
  return { ...board, tiles, neighbours, tiling: { ...board.tiling, sides, backs } };
}

/** @type {(board: Board, cell: number) => Int16Array} */
const neighboursOf = ({ neighbours, tiling: { stride } }, cell) =>
  neighbours.subarray(stride * cell, stride * (cell + 1));
