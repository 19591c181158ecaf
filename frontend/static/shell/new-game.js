import { part } from "../lib/dom.js";
import { isNewerGame, newHeader } from "../rules/definitions.js";
import { request } from "../store/api.js";
import { LONGEST_DEAL } from "../store/runs.js";
import { awaitDeal } from "./deal-wait.js";

/**
 * @import { Header } from "../rules/game.js"
 * @import { Answer } from "../store/api.js"
 * @import { Note, Save } from "../store/saves.js"
 * @typedef {{element: HTMLElement}} Page
 */

/** @type {(page: Page, options: object) => Promise<Answer>} */
const askServer = ({ element }, options) =>
  awaitDeal(part(element, "waiting"), request("POST", "runs/", options, 2 * LONGEST_DEAL));

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * A game that the page dealt.
 * @type {(header: Omit<Header, "version">, table: string | null, note?: Note) => Save}
 */
export function localGame(header, table, note) {
  const replay = { ...newHeader(header.game, header), moves: [] };
  return { id: `${randomSeed()}-${randomSeed()}`, run: null, table, note, replay, clock: 0 };
}

/**
 * A run from the server, or failing that an unranked game dealt here.
 * @param {Page} page where the wait is shown
 * @param {object} options what to ask the server for
 * @param {string} table
 * @param {() => Promise<Omit<Header, "version">>} dealHere
 * @returns {Promise<Save>}
 */
export async function newGame(page, options, table, dealHere) {
  return gameFrom(await askServer(page, options), table, dealHere);
}

/**
 * The same for a game that forfeits an open daily. Null if the player would rather not.
 * @type {(...values: Parameters<typeof newGame>) => Promise<Save | null>}
 */
export async function newPuzzle(page, options, table, dealHere) {
  /** @param {boolean} forfeit */
  const ask = (forfeit) => askServer(page, { ...options, forfeit });
  const first = await ask(false);
  const answer = first.status === 409 ? await (await import("./forfeit.js")).askFirst(ask) : first;
  return answer && gameFrom(answer, table, dealHere);
}

/**
 * @param {Answer} answer
 * @param {string} table
 * @param {() => Promise<Omit<Header, "version">>} dealHere
 * @returns {Promise<Save>}
 */
async function gameFrom({ ok, status, body }, table, dealHere) {
  if (ok && isNewerGame(body.replay)) return localGame(await dealHere(), table, { code: "newer" });
  if (ok) return { id: body.id, run: body.id, table, replay: body.replay, clock: 0 };
  let code = status ? "undealt" : (body.cause ?? "unreached");
  if (status === 429) code = "throttled";
  if (body.code === "owner") code = "new-owner";
  return localGame(await dealHere(), table, { code });
}
