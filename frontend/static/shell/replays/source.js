/** Finds the game that an address names: on the server, on this device or in the address itself. */

import { gettext } from "../../lib/messages.js";
import { pageOfSave } from "../../rules/definitions.js";
import { isSecret, PRACTICE, pageOfTable } from "../../rules/tables.js";
import { GUEST, page, request } from "../../store/api.js";
import { records, saves, storage } from "../../store/device.js";
import { startsWith } from "../../store/logs.js";
import { keptReplays } from "../../store/replays.js";
import { unpackReplay } from "./link.js";

/**
 * @typedef {object} Watched a run as the API gives it, or as much as is known of another game
 * @property {string} id
 * @property {import("../../rules/game.js").Replay} replay
 * @property {string | null} table
 * @property {boolean} mine
 * @property {boolean} [local] whether no run holds it, so that only a link can share it
 * @property {string} [packed] its replay as a link holds it
 * @property {boolean} [shared]
 * @property {boolean} [secret] whether its board is still kept from others
 * @property {boolean} [may_enter] false for a game that was played with others
 * @property {boolean} [marked]
 * @property {boolean} [paused]
 * @property {{time: number} | null} [outcome]
 * @property {number | null} [ranked_time]
 * @property {string} [status]
 * @property {string} [reason]
 * @property {string} [started_at]
 * @property {{name: string, country: string} | null} [entry]
 * @property {{world: number, best: boolean} | null} [ranks]
 * @property {{name_held: boolean} | null} [rank_basis]
 * @property {boolean} [kept_off] whether it is held or hidden
 * @property {{notice: string} | null} [review] why it is held, hidden or renamed
 *
 * @typedef {object} Trouble
 * @property {"private" | "secret" | "playing" | "gone" | "damaged" | "offline" | "newer"} trouble
 * @property {string} [href] where the game goes on
 * @property {string} [cause]
 */

/** The id of a game that is held in its address. */
export const LINK = "link";

const RUN_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const PATIENCE = 8000;
const UNRANKED = gettext("Not ranked. This game is kept in your history.");
const APART = gettext("Not ranked: the server did not follow this game to its end.");

/**
 * @param {string} id
 * @param {string} packed what follows the address's #. For a link, `unpackReplay` may throw
 * @returns {Promise<Watched | Trouble>}
 */
export async function findGame(id, packed) {
  if (id === LINK)
    return {
      id,
      packed,
      replay: await unpackReplay(packed),
      table: null,
      mine: false,
      local: true,
    };
  const here = fromDevice(id);
  if (!RUN_ID.test(id)) return (await fromAccount(id, here)) ?? { trouble: "gone" };
  const { ok, status, body } = await request("GET", `runs/${id}/`, undefined, PATIENCE);
  const apart = ok && body.mine && (await endedApart(body, here));
  if (apart) return apart;
  if (ok && body.status !== "playing") return body;
  // The device may hold moves that have yet to be sent.
  if (ok && here) return "trouble" in here ? here : { ...body, replay: here.replay };
  // A held clock must not come with a view of the day's board.
  if (ok) return body.secret ? { trouble: "playing", href: pageOfTable(body.table) } : body;
  if (here) return status === 404 ? { ...here, local: true } : here;
  if (status !== 404) return { trouble: "offline" };
  return { trouble: body.code === "secret" ? "secret" : "private" };
}

/**
 * A game in the server's history, if it has that with a replay.
 * @param {string} id
 */
async function recordOf(id) {
  const { ok, body } = await request("GET", `history/${id}/`, undefined, PATIENCE);
  return ok && body.replay ? body : null;
}

/** @type {(id: string) => boolean} */
const isUnsent = (id) => records.unsent.some((played) => played.id === id && played.outcome);

/**
 * A game that was no run. Another device may have played more of it.
 * @type {(id: string, here: Watched | Trouble | null) => Promise<Watched | Trouble | null>}
 */
async function fromAccount(id, here) {
  // A guest's history reaches the server only for runs, whose second endings bear their ids.
  const isAsked = (page.owner !== GUEST || !here) && !isUnsent(id);
  const record = isAsked && (await recordOf(id));
  if (!record || (here && !record.outcome)) return here;
  const table = record.table === PRACTICE ? null : record.table;
  const secret = isSecret(table);
  return { id, replay: record.replay, table, mine: true, local: true, reason: UNRANKED, secret };
}

/**
 * The player's own run, if it was finished with moves that its log does not have.
 * @type {(run: Watched, here: Watched | Trouble | null) => Promise<Watched | null>}
 */
async function endedApart({ id, replay: logged, table, status, secret }, here) {
  if (status === "rejected") return null;
  const record = isUnsent(id) ? null : await recordOf(id);
  const isOver = records.history.some((played) => played.id === id && played.outcome);
  const replay = record?.outcome
    ? record.replay
    : isOver && here && "replay" in here && here.replay;
  if (!replay || startsWith(logged.moves, replay.moves)) return null;
  const isOnItsWay = status === "playing" && startsWith(replay.moves, logged.moves);
  return isOnItsWay ? null : { id, replay, table, secret, mine: true, local: true, reason: APART };
}

/** @type {(id: string) => Watched | Trouble | null} */
function fromDevice(id) {
  const slots = storage.names().flatMap((name) => name.match(/^save:(.+)/)?.[1] ?? []);
  const slot = slots.find((name) => saves.read(name)?.id === id);
  const save = slot ? saves.read(slot) : null;
  if (slot && save && !save.over) {
    const room = slot.match(/^room-(.+)/)?.[1];
    return { trouble: "playing", href: room ? `/room/${room}/` : pageOfSave(slot, save) };
  }
  const isSecondEnding = records.idOf(id, save?.outcome ?? null) !== id;
  const kept = keptReplays(storage).findLast((each) => each.id === id);
  const game = isSecondEnding ? kept : (save ?? kept);
  if (!game) return null;
  const { replay, table, run } = game;
  // Only the server knows whether a day has closed.
  return { id, replay, table, mine: true, local: !run, secret: isSecret(table) };
}

/**
 * The addresses at which a game is watched and raced. Those of a packed game work on any device.
 * @param {Watched} game
 */
export function addressesOf({ id, replay, packed }) {
  const [name, hash] = packed ? [LINK, `#${packed}`] : [id, ""];
  return { watch: `/runs/${name}/${hash}`, race: `/race/${replay.game}/?run=${name}${hash}` };
}
