/** The boards on which a player has had a hint, in case a link or another device leads back to one. */

import { hashOf } from "./hash.js";

/** @import { Store } from "./store.js" */

const KEPT_HERE = 500;
/** The latest travel as a preference, which holds 500 characters. */
const SHARED = 60;

/** @type {(board: string) => string} */
const markOf = (board) => hashOf(board).toString(36);

/** @type {(store: Pick<Store, "storage" | "preferences">, board: string) => boolean} */
export const wasHinted = ({ storage, preferences }, board) =>
  storage.readList("hinted").some((each) => each.board === board) ||
  preferences.get("hinted", "").split(" ").includes(markOf(board));

/** @type {(store: Pick<Store, "storage" | "preferences">, board: string) => void} */
export function noteHinted({ storage, preferences }, board) {
  const others = storage.readList("hinted").filter((each) => each.board !== board);
  storage.write("hinted", [...others, { board }].slice(-KEPT_HERE));
  const marks = new Set([...preferences.get("hinted", "").split(" "), markOf(board)]);
  preferences.set("hinted", [...marks].slice(-SHARED).join(" ").trim());
}
