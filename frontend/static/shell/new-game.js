import { request } from "../store/api.js";
import { awaitDeal, LONGEST_DEAL } from "./deal-wait.js";

/**
 * @import { Header } from "../rules/game.js"
 * @import { Save } from "../store/saves.js"
 */

/** Why the page dealt a game itself. */
const UNRANKED = {
  unreached: "The server was out of reach, so this game is unranked.",
  slow: "The server took too long to deal, so this game is unranked.",
  skipped: "You started without the server, so this game is unranked.",
  throttled: "Too many games were started at once, so this game is unranked.",
  owner: "Someone signed in or out just then, so this game is unranked.",
  refused: "The server could not deal, so this game is unranked.",
};

/** @param {object} options */
const askServer = (options) => awaitDeal(request("POST", "runs/", options, 2 * LONGEST_DEAL));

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
  return gameFrom(await askServer(options), table, dealHere);
}

/**
 * The same for Pipes and Flow, which forfeit an open daily. Null if the player would rather not.
 * @type {(...values: Parameters<typeof newGame>) => Promise<Save | null>}
 */
export async function newPuzzle(options, table, dealHere) {
  /** @param {boolean} forfeit */
  const ask = (forfeit) => askServer({ ...options, forfeit });
  const first = await ask(false);
  const answer = first.status === 409 ? await (await import("./forfeit.js")).askFirst(ask) : first;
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
  /** @type {keyof typeof UNRANKED} */
  let cause = status ? "refused" : (body.cause ?? "unreached");
  if (status === 429) cause = "throttled";
  if (body.code === "owner") cause = "owner";
  return localGame(await dealHere(), table, UNRANKED[cause]);
}
