import { request } from "../store/api.js";

/**
 * @import { Header } from "../rules/game.js"
 * @import { Save } from "../store/saves.js"
 */

/** How long a player waits for the server before the page deals for itself. */
export const PATIENCE = 2000;

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * A game that the page dealt.
 * @type {(header: Omit<Header, "version">, table: string | null, note?: string) => Save}
 */
export function localGame(header, table, note) {
  const replay = { version: 1, ...header, moves: [] };
  return { id: `${randomSeed()}-${randomSeed()}`, run: null, table, note, replay, clock: 0 };
}

/**
 * A run from the server, or failing that an unranked game dealt here.
 * @param {object} options what to ask the server for
 * @param {string} table
 * @param {() => Promise<Omit<Header, "version">>} dealHere
 * @returns {Promise<Save>}
 */
export async function newGame(options, table, dealHere) {
  return gameFrom(await request("POST", "runs/", options, PATIENCE), table, dealHere);
}

/**
 * The same for Pipes and Flow, which forfeit an open daily. Null if the player would rather not.
 * @type {(...values: Parameters<typeof newGame>) => Promise<Save | null>}
 */
export async function newPuzzle(options, table, dealHere) {
  /** @param {boolean} forfeit */
  const ask = (forfeit) => request("POST", "runs/", { ...options, forfeit }, PATIENCE);
  const first = await ask(false);
  const answer =
    first.status === 409 ? await (await import("../daily/forfeit.js")).askFirst(ask) : first;
  return answer && gameFrom(answer, table, dealHere);
}

/**
 * @param {import("../store/api.js").Answer} answer
 * @param {string} table
 * @param {() => Promise<Omit<Header, "version">>} dealHere
 * @returns {Promise<Save>}
 */
async function gameFrom({ ok, status, body }, table, dealHere) {
  if (ok) return { id: body.id, run: body.id, table, replay: body.replay, clock: 0 };
  let cause = "The server was out of reach";
  if (status === 429) cause = "Too many games were started at once";
  if (body.code === "owner") cause = "Someone signed in or out just then";
  return localGame(await dealHere(), table, `${cause}, so this game is unranked.`);
}
