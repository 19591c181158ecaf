/** What differs between the modes of Pipe Rush. Arcade's parts are loaded only once it is chosen. */

import drawing from "../../draw/rush.js";
import queue from "../../draw/rush-queue.js";
import { Rush } from "../../rules/rush.js";
import { describeLevel, describeNext, describePiece, RUSH_WORDING } from "./words.js";

/**
 * @import { Layout } from "../../board/layout.js"
 * @import { Drawing } from "../../draw/drawing.js"
 * @import { Header } from "../../rules/game.js"
 * @import { Laying } from "../../rules/laying.js"
 *
 * @typedef {object} Mode
 * @property {new (header: Header, firstLevel?: number) => Laying} Rules
 * @property {Drawing<any>} drawing
 * @property {Drawing<any>} queue
 * @property {import("../../shell/game-page.js").Wording<any>} wording
 * @property {(piece: number, layout: Layout) => string} describePiece
 * @property {(game: any, layout: Layout) => string} describeNext
 * @property {(game: any, layout: Layout) => string} describeLevel
 * @property {(page: any) => void} [equip] adds its own parts to a page, once
 */

/** @type {Mode} */
const PLAIN = {
  ...{ Rules: Rush, drawing, queue, wording: RUSH_WORDING },
  ...{ describePiece, describeNext, describeLevel },
};

/** @type {Mode | undefined} */
let arcade;

/**
 * A mode that has been loaded.
 * @param {unknown} name
 */
export const modeOf = (name) => (name === "arcade" && arcade) || PLAIN;

/** @param {unknown} name */
export async function loadMode(name) {
  if (name === "arcade") arcade = (await import("./arcade/mode.js")).default;
  return modeOf(name);
}
