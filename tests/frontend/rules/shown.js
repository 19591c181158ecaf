// Checks a hint as a doubting player would: from its words, its lit tiles and the walls alone.
// It uses nothing of the teacher or the solver.

import assert from "node:assert/strict";
import { explainInFull } from "../../../frontend/static/features/teach/reasons.js";
import { formatBoard } from "../../../frontend/static/rules/board.js";

const isOpen = (way, face) => ((way >> face) & 1) === 1;
const isEnd = (way) => Number.isInteger(Math.log2(way));

export const facesOf = (board, cell) => [...Array(board.tiling.sides[cell]).keys()];
export const beyondOf = (board, cell, face) => board.neighbours[board.tiling.stride * cell + face];
export const backOf = ({ tiling }, cell, face) => tiling.backs[tiling.stride * cell + face];

/** Each way that a cell's tile can lie. */
export function turnings(board, cell) {
  const digits = board.tiles[cell].toString(2).padStart(board.tiling.sides[cell], "0");
  const ways = facesOf(board, cell).map((cut) => digits.slice(cut) + digits.slice(0, cut));
  return [...new Set(ways)].map((way) => parseInt(way, 2));
}

/** The faults that a sentence says cannot be avoided, besides an open end. */
function faultsNamed(words, cell) {
  const cutOff = /cut .*off/.test(words);
  const ends = /[Dd]ead ends|Two ends/.test(words);
  const onlyHere = /would join only|Two ends/.test(words);
  return {
    loop: words.includes("loop"),
    closed: (group, ways) => {
      const hubs = group.filter((tile) => !isEnd(ways.get(tile)[0]));
      if (!ends) return cutOff;
      return onlyHere
        ? group.includes(cell) && hubs.every((hub) => hub === cell)
        : hubs.length <= 1;
    },
  };
}

/** Whether the tiles can all lie in one of their `ways`, with ends met and none of the faults. */
function canLie(board, ways, faults) {
  const beyond = (tile, face) => beyondOf(board, tile, face);
  const fits = (tile) => (way) =>
    facesOf(board, tile).every((face) => {
      if (beyond(tile, face) < 0) return !isOpen(way, face);
      const backs = ways.get(beyond(tile, face));
      return (
        !backs ||
        backs.some((back) => isOpen(back, backOf(board, tile, face)) === isOpen(way, face))
      );
    });
  for (let narrowed = true; narrowed; ) {
    narrowed = false;
    for (const [tile, before] of ways) {
      ways.set(tile, before.filter(fits(tile)));
      if (!ways.get(tile).length) return false;
      narrowed ||= ways.get(tile).length < before.length;
    }
  }

  const isFixed = (tile) => ways.get(tile)?.length === 1;
  const exits = (tile) =>
    facesOf(board, tile)
      .filter((face) => isOpen(ways.get(tile)[0], face))
      .map((face) => beyond(tile, face));
  const seen = new Set();
  for (const start of [...ways.keys()].filter(isFixed)) {
    if (seen.has(start)) continue;
    const group = new Set([start]);
    for (const tile of group) for (const other of exits(tile).filter(isFixed)) group.add(other);
    for (const tile of group) seen.add(tile);
    const all = [...group].flatMap(exits);
    if (faults.loop && all.filter(isFixed).length >= 2 * group.size) return false;
    const isClosed = all.every(isFixed) && group.size < board.tiles.filter(Boolean).length;
    if (isClosed && faults.closed([...group], ways)) return false;
  }

  const open = [...ways.keys()].find((tile) => !isFixed(tile));
  if (open === undefined) return true;
  return ways.get(open).some((way) => canLie(board, new Map(ways).set(open, [way]), faults));
}

/** Asserts that what a hint shows on the position `tiles` leaves its tile just its one way. */
export function checkShown(board, tiles, hint) {
  const { cell, way, reason, because, settled } = hint;
  // These claim no more than that there is a solution, or none.
  if (["lock", "locks", "search", "choice"].includes(reason)) return;
  const words = explainInFull(hint);
  const label = `${formatBoard(board)} at ${cell}, lit ${because}: ${words}`;
  assert.equal(words.includes("settled."), settled.length > 0 && reason !== "neighbour", label);
  if (reason === "neighbour") assert.deepEqual(settled, because, label);
  if (reason === "cross" || reason === "wall") assert.deepEqual(because, [], label);
  const lit = because.map((tile) => [
    tile,
    settled.includes(tile) ? [tiles[tile]] : turnings(board, tile),
  ]);
  const possible = turnings(board, cell).filter((tried) =>
    canLie(board, new Map([[cell, [tried]], ...lit]), faultsNamed(words, cell)),
  );
  assert.deepEqual(possible, [way], label);
}
