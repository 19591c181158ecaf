/** The pipe that winds through a chapter of the map, in a picture 320 units wide. */

export const WIDTH = 320;
const COLUMNS = [80, 160, 240];
const ROW = 96;
/** Where the pipe runs from one chapter to the next. */
const MAIN = 32;
const BEND = ROW / 2;

/**
 * Where a chapter's level lies: rows run to and fro.
 * @param {number} index
 */
export function spotOf(index) {
  const [row, step] = [Math.floor(index / COLUMNS.length), index % COLUMNS.length];
  return { x: (row % 2 ? COLUMNS.toReversed() : COLUMNS)[step], y: BEND + ROW * row, row };
}

/** @type {(row: number, x: number) => string} */
const bendInto = (row, x) => `A${BEND} ${BEND} 0 0 ${row % 2} ${x} ${BEND + ROW * row}`;

/** @param {number} index */
function stretchTo(index) {
  const { x, row } = spotOf(index);
  if (index === 0) return `M${MAIN} 0${bendInto(0, x)}`;
  return index % COLUMNS.length ? `H${x}` : bendInto(row, x);
}

/**
 * An SVG path for each level, from the one before, and one more that leaves the chapter.
 * @param {number} levels
 */
export function layTrail(levels) {
  // It leaves where it came in, so it has an even number of rows.
  const rows = 2 * Math.ceil(levels / (2 * COLUMNS.length));
  const all = Array.from({ length: rows * COLUMNS.length }, (_, index) => stretchTo(index));
  const height = rows * ROW;
  const exit = `${all.slice(levels).join("")}A${BEND} ${BEND} 0 0 0 ${MAIN} ${height}`;
  return { stretches: [...all.slice(0, levels), exit], height };
}

export const STRAIGHT = `M${MAIN} 0V${ROW}`;
export const STRAIGHT_HEIGHT = ROW;
