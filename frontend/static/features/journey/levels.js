/** The levels as a page carries them, and what a player's stars let them do. */

/**
 * @typedef {object} Stored a level as journey/levels.json has it
 * @property {string} board
 * @property {number} par
 * @property {string} [speed] only a level of Flow has one
 * @property {string} [lesson] the idea that it teaches
 *
 * @typedef {Stored & {number: number, idea: string}} Level
 * @typedef {Map<number, number>} Stars by level; one that was skipped has 0
 */

/** @type {(chapters: {idea: string, levels: Stored[]}[]) => Level[]} */
export const listLevels = (chapters) =>
  chapters
    .flatMap(({ idea, levels }) => levels.map((level) => ({ ...level, idea })))
    .map((level, index) => ({ ...level, number: index + 1 }));

/** @param {Level} level */
export const headerOf = ({ board, speed }) => ({
  game: speed ? "flow" : "pipes",
  ...(speed && { speed }),
  board,
});

/**
 * Which of its three stars a game has won: solved, without a hint, and within the par.
 * @type {(level: Level, outcome: import("../../rules/game.js").Outcome) => boolean[]}
 */
export const starsWon = ({ par }, { status, hinted, turns = 0 }) =>
  [true, !hinted, turns <= par].map((isMet) => isMet && status === "solved");

/** @type {(level: Level, stars: Stars) => boolean} */
export const isOpen = ({ number }, stars) =>
  number === 1 || stars.has(number) || stars.has(number - 1);

/**
 * The skipped level that must be solved before this one can be skipped: a chapter allows one at a
 * time. Flow has no hints and a clock that not everyone can beat, so it allows any number.
 * @type {(level: Level, levels: Level[], stars: Stars) => Level | undefined}
 */
export const skipUsedOn = ({ idea, speed }, levels, stars) =>
  levels.find((other) => !speed && other.idea === idea && stars.get(other.number) === 0);

/** @param {number} number */
export const addressOf = (number) => `/journey/play/?level=${number}`;
