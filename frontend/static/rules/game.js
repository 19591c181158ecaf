// What every game shares: how a move is taken or refused, and how a header is read.

import { gettext } from "../lib/messages.js";

/**
 * @typedef {[time: number, kind: string, cell?: number]} Move
 * @typedef {{version: number, game: string, mode?: string, seed?: number, board?: string,
 *   speed?: string}} Header
 * @typedef {Header & {moves: Move[]}} Replay
 * @typedef {{status: string, time: number, score?: number, cleared?: number, turns?: number,
 *   hinted?: boolean, scored_at?: number}} Outcome
 */

export const MOVE_LIMIT = 50_000;

/** A replay, header or board that cannot be read. The message names the cause. */
export class ReplayError extends Error {}

/** A header that names a version of its game's rules which this page does not have yet. */
export class NewerRules extends ReplayError {}

export class Game {
  /**
   * A released version is frozen. To change a game, subclass it with the next version, and list
   * the classes that came before.
   */
  static VERSION = 1;
  /** @type {unknown[]} */
  static EARLIER = [];
  /**
   * Each kind of move, and whether it names a cell.
   * @type {Record<string, boolean>}
   */
  static MOVES = {};

  over = false;
  status = "unsolved";
  /** The time of the latest move, or of the latest thing that the liquid did. */
  time = 0;

  /** @param {number} cells */
  constructor(cells) {
    this.cells = cells;
  }

  /**
   * Does whatever is due at or before a time.
   * @param {number} _time
   */
  advance(_time) {}

  /**
   * Advances to a move's time and makes it, or returns false if it is refused.
   * @param {Move} move
   */
  apply(move) {
    const [time, kind, cell = 0] = move;
    this.advance(time);
    const fits = /** @type {typeof Game} */ (this.constructor).MOVES[kind] === move.length > 2;
    if (this.over || time < this.time || !fits || cell < 0 || cell >= this.cells) return false;
    if (!this.perform(time, kind, cell)) return false;
    this.time = time;
    return true;
  }

  /**
   * Makes a move of this game, or changes nothing and returns false if a rule forbids it.
   * @param {number} _time
   * @param {string} _kind
   * @param {number} _cell
   */
  perform(_time, _kind, _cell) {
    return false;
  }

  /**
   * The outcome of the game as it stands.
   * @returns {Outcome}
   */
  outcome() {
    return { status: this.status, time: this.time };
  }

  /** @param {string} status */
  finish(status) {
    this.status = status;
    this.over = true;
  }
}

/**
 * The class that plays a game by the version that a header names.
 * @template {new (header: Header) => Game} R
 * @param {R} Newest
 * @param {Header} header
 * @returns {R}
 */
export function rulesFor(Newest, { game, version }) {
  const { VERSION, EARLIER } = /** @type {any} */ (Newest);
  if (Number.isSafeInteger(version) && version > VERSION) {
    const gaps = { game, version: `${version}` };
    throw new NewerRules(
      gettext("Unknown version {version} of {game}: it needs a newer release.", gaps),
    );
  }
  const Rules = [...EARLIER, Newest].find((each) => each.VERSION === version);
  if (Rules) return Rules;
  throw new ReplayError(gettext("Unknown version: use 1."));
}

/** @type {<G extends Game>(Newest: new (header: Header) => G, header: Header) => G} */
export const startGame = (Newest, header) => new (rulesFor(Newest, header))(header);

/**
 * @template T
 * @param {string} what
 * @param {unknown} name
 * @param {Record<string, T>} options
 */
export function choose(what, name, options) {
  if (typeof name === "string" && Object.hasOwn(options, name)) return options[name];
  const gaps = { field: what, choices: Object.keys(options).join(", ") };
  throw new ReplayError(
    typeof name === "string" && /^[ -~]{1,20}$/.test(name)
      ? gettext('Unknown {field} "{name}": use {choices}.', { ...gaps, name })
      : gettext("Unknown {field}: use {choices}.", gaps),
  );
}

/** @param {unknown} seed */
export function checkSeed(seed) {
  if (typeof seed === "number" && seed >>> 0 === seed) return seed;
  throw new ReplayError(gettext("The seed must be a whole number from 0 to 4294967295."));
}
