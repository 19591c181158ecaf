import { worthRetrying } from "./outbox.js";

/**
 * @typedef {object} Passed a level that was solved or skipped
 * @property {number} level its number, from 1
 * @property {number} stars 0 if it was skipped
 * @property {import("../rules/game.js").Move[]} [moves] kept until the server has them
 */

const GAMES_AT_ONCE = 50;
/** In characters. A request may have a million. */
const MOVES_AT_ONCE = 900_000;

/** @type {(passed: Passed) => boolean} */
const isSound = ({ level, stars }) =>
  Number.isInteger(level) && level > 0 && [0, 1, 2, 3].includes(stars);

/**
 * A player's stars. They are stored as a list in which each level's best counts, so a guest's list
 * joins an account's just by being added to it.
 */
export class Journey {
  /**
   * @param {import("./storage.js").PlayerStorage} storage
   * @param {import("./api.js").Request} request
   */
  constructor(storage, request) {
    this.storage = storage;
    this.request = request;
  }

  /** By level. */
  get stars() {
    return new Map(this.#all.map(({ level, stars }) => [level, stars]));
  }

  get total() {
    return this.#all.reduce((sum, { stars }) => sum + stars, 0);
  }

  /** The first level that is neither solved nor skipped. It may lie past the last one. */
  get next() {
    const { stars } = this;
    let level = 1;
    while (stars.has(level)) level++;
    return level;
  }

  get isSynced() {
    return this.#all.every(({ moves }) => !moves);
  }

  /**
   * Keeps a game if it has more stars than its level had.
   * @param {Required<Passed>} passed
   */
  offer(passed) {
    this.#keep([...this.#all, passed]);
  }

  /** Asks what an account's other devices have won. */
  async fetch() {
    const { ok, body } = await this.request("GET", "journey/");
    if (ok) this.#receive(body.stars, []);
  }

  /** Sends what waits, and says whether the server was reached or need not be. */
  async send() {
    while (!this.isSynced) {
      const sent = this.#nextGames();
      const games = sent.map(({ level, moves }) => ({ level, moves }));
      const answer = await this.request("POST", "journey/", { games });
      if (worthRetrying(answer)) return false;
      this.#receive(answer.ok ? answer.body.stars : {}, sent);
    }
    return true;
  }

  #nextGames() {
    const unsent = this.#all.filter(({ moves }) => moves).slice(0, GAMES_AT_ONCE);
    let room = MOVES_AT_ONCE;
    return unsent.filter(({ moves }, index) => {
      room -= JSON.stringify(moves).length;
      return room >= 0 || index === 0;
    });
  }

  /**
   * A game that the server refused keeps its stars here, and is not sent again.
   * @type {(held: Record<string, number>, sent: Passed[]) => void}
   */
  #receive(held, sent) {
    const theirs = Object.entries(held).map(([level, stars]) => ({ level: Number(level), stars }));
    this.#keep([...theirs, ...sent.map(({ level, stars }) => ({ level, stars })), ...this.#all]);
  }

  get #all() {
    return bestOf(this.storage.readList("journey").filter(isSound));
  }

  /** @param {Passed[]} games */
  #keep(games) {
    this.storage.write("journey", bestOf(games));
  }
}

/**
 * One game a level: the first of those with the most stars.
 * @param {Passed[]} games
 */
function bestOf(games) {
  /** @type {Map<number, Passed>} */
  const best = new Map();
  for (const game of games) {
    if (game.stars > (best.get(game.level)?.stars ?? -1)) best.set(game.level, game);
  }
  return [...best.values()].sort((one, other) => one.level - other.level);
}
