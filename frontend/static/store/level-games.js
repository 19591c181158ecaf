/** A game of the journey has no table, so its id says which level it is, on every device. */

/** @type {(level: number, id: string) => string} */
export const markWithLevel = (level, id) => `level${level}-${id}`;

/** @type {(id: string) => number | null} */
export const levelOfGame = (id) => Number(/^level(\d+)-/.exec(id)?.[1]) || null;
