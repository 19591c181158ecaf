import { worthRetrying } from "./outbox.js";
import { beats, resultOf } from "./records.js";
import { keptReplays } from "./replays.js";

/**
 * @import { Played } from "./records.js"
 * @import { Store } from "./store.js"
 */

const GAMES_AT_ONCE = 50;
const BOARDS_AT_ONCE = 200;
/** In characters. A request may have a million. */
const REPLAYS_AT_ONCE = 900_000;

/**
 * Keeps the history and the hinted boards the same here and on the server, which weighs each game
 * against what other devices sent. Whatever lacks the server's mark is still to be sent.
 */
export class CloudHistory {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** The text of a request that the server would not read. Sending it again would not help. */
  #refused = "";

  /**
   * @param {Store} store
   * @param {boolean} onlyRuns for a guest, whose other games never leave the device
   */
  constructor(store, onlyRuns = false) {
    this.store = store;
    this.onlyRuns = onlyRuns;
  }

  get isSynced() {
    return this.#unsentGames.length + this.#unsentBoards.length === 0;
  }

  /** Sends what waits, and says whether the server was reached or need not be. */
  send() {
    const done = this.#last.then(() => this.#sendAll());
    this.#last = done;
    return done;
  }

  /** Asks what other devices have played, and says whether the server was reached. */
  async fetch() {
    const { ok, body } = await this.store.request("GET", `history/?since=${this.#since}`);
    if (ok) this.#receive(body, [], []);
    return ok;
  }

  async #sendAll() {
    // A run's own moves go first, so that the server need not keep them twice.
    if (!this.isSynced) await this.store.outbox.flush();
    while (!this.isSynced) {
      const [sent, games] = this.#nextGames();
      const hinted = this.#unsentBoards.slice(0, BOARDS_AT_ONCE);
      const text = JSON.stringify([sent, hinted]);
      if (text === this.#refused) break;
      const body = { since: this.#since, games, hinted };
      const answer = await this.store.request("POST", "history/", body);
      if (worthRetrying(answer)) return false;
      if (answer.ok) this.#receive(answer.body, sent, hinted);
      else this.#refused = text;
    }
    return true;
  }

  /** @returns {[Played[], object[]]} as they are stored, and as they are sent */
  #nextGames() {
    const replays = new Map(keptReplays(this.store.storage).map(({ id, replay }) => [id, replay]));
    const [sent, games] = [/** @type {Played[]} */ ([]), /** @type {object[]} */ ([])];
    let room = REPLAYS_AT_ONCE;
    for (const played of this.#unsentGames.slice(-GAMES_AT_ONCE)) {
      const { id, of, table, at, outcome } = played;
      const replay = replays.get(id) ?? this.#savedReplay(played);
      const size = JSON.stringify(replay ?? "").length;
      if (size > room && sent.length) break;
      sent.push(played);
      games.push({ id: of ?? id, table, at, outcome, replay: size > room ? null : replay });
      room -= size;
    }
    return [sent, games];
  }

  /**
   * A game too long for the kept replays may still be in its slot.
   * @param {Played} played
   */
  #savedReplay({ id, outcome }) {
    const { storage } = this.store;
    const saves = storage.names().filter((name) => name.startsWith("save:"));
    return saves
      .map((name) => storage.readObject(name))
      .find((save) => save.id === id && save.outcome?.time === outcome?.time)?.replay;
  }

  /** @type {(answer: any, sent: Played[], sentBoards: {board: string}[]) => void} */
  #receive({ revision, games = [], hinted = [], refused = [] }, sent, sentBoards) {
    const refusedIds = refused.map((/** @type {Played} */ { id }) => id);
    if (games.length || sent.length) this.#takeGames(games, sent, refusedIds);
    if (hinted.length || sentBoards.length) this.#takeBoards([...sentBoards, ...hinted]);
    this.#updateBests(games);
    this.store.storage.write("cloud:history", revision);
  }

  /** @type {(games: Played[], sent: Played[], refusedIds: string[]) => void} */
  #takeGames(games, sent, refusedIds) {
    const { records, storage } = this.store;
    const all = new Map(records.history.map((played) => [played.id, played]));
    for (const played of sent) {
      // One that has changed meanwhile is still to be sent.
      if (JSON.stringify(all.get(played.id)) !== JSON.stringify(played)) continue;
      // The server gives a game's second ending the name that it keeps.
      if (played.of && !refusedIds.includes(played.of)) all.delete(played.id);
      else all.set(played.id, { ...played, revision: 0 });
    }
    const outdated = new Set();
    for (const game of games) {
      const ours = all.get(game.id);
      if (ours && ours.revision === undefined) continue;
      // An older answer may overtake a newer one, and a finished game never becomes unfinished.
      if (ours?.outcome && !game.outcome) continue;
      if (ours && ours.outcome?.time !== game.outcome?.time) outdated.add(game.id);
      all.set(game.id, { ...game, former: ours?.former });
    }
    records.setHistory([...all.values()]);
    if (outdated.size) {
      const replays = keptReplays(storage).filter(({ id }) => !outdated.has(id));
      storage.write("replays", replays);
    }
  }

  /** @param {{board: string, at?: number}[]} boards those that the server holds */
  #takeBoards(boards) {
    const { hinted } = this.store;
    const all = new Map(hinted.all.map((each) => [each.board, each]));
    for (const { board, at } of boards) all.set(board, { board, at, sent: true });
    hinted.setAll([...all.values()]);
  }

  /** @param {Played[]} games */
  #updateBests(games) {
    const { records, storage } = this.store;
    for (const { table, outcome } of games) records.offer(table, resultOf(table, outcome));
    const { history } = records;
    // Where a hinted game had passed for a best, the next best takes its place.
    for (const { table, outcome, former } of history.filter((each) => each.hinted_elsewhere)) {
      const { [table]: best, ...others } = records.bests;
      if (!outcome || best !== resultOf(table, { ...outcome, hinted: false })) continue;
      const results = history
        .filter((played) => played.table === table)
        .map((played) => resultOf(table, played.outcome));
      const [next] = [...results, former ?? null]
        .filter((result) => result !== null)
        .sort((one, other) => (beats(table, one, other) ? -1 : 1));
      if (next === best) continue;
      const { [table]: _, ...held } = storage.readObject("cloud:bests");
      storage.write("cloud:bests", held);
      storage.write("bests", next ? { ...others, [table]: next } : others);
      records.improved.send(table);
    }
  }

  get #since() {
    const since = this.store.storage.read("cloud:history");
    return Number.isSafeInteger(since) ? Math.max(0, since) : 0;
  }

  get #unsentGames() {
    const { records } = this.store;
    return this.onlyRuns ? records.unsentRuns : records.unsent;
  }

  get #unsentBoards() {
    return this.onlyRuns ? [] : this.store.hinted.all.filter(({ sent }) => !sent);
  }
}
