/** Unranked boards of the player's own choosing: dealt by size and grade, or read from a text. */

import { prepareBoard } from "../../board/layouts.js";
import { gettext } from "../../lib/messages.js";
import { localGame, randomSeed } from "../../shell/new-game.js";
import "./notes.js";

/** @import { Note, Save } from "../../store/saves.js" */

/**
 * @param {{deal: object} | {text: string}} job
 * @returns {Promise<{board: string, grade: string | null, solutions?: number}>}
 */
function inWorker(job) {
  const worker = new Worker(new URL("./board-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
    worker.onerror = () =>
      reject(new Error(gettext("The dealer could not be loaded. Check your connection.")));
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

/** @type {(board: string, note: Note) => Save} */
const practice = (board, note) => localGame({ game: "pipes", board }, null, note);

/** @param {Record<string, string>} chosen the menu's values */
export async function dealCustom({ width, height, wraps, grid, grade: wanted, ...chosen }) {
  const size = { width: Number(width), height: Number(height), wrap: Boolean(wraps) };
  const plan = { shape: chosen.shape || undefined, walls: Boolean(chosen.walls) };
  const deal = { ...size, ...plan, grid, grade: wanted, seed: randomSeed() };
  const { board, grade } = await inWorker({ deal });
  return { ...practice(board, { code: "custom-graded", grade, wanted }), ...plan, grade: wanted };
}

/**
 * Rejects with the cause if the text holds no board that can be played.
 * @param {string} text
 */
export async function openText(text) {
  const { board, grade, solutions } = await inWorker({ text });
  await prepareBoard({ board }).catch(() => {
    throw new Error(gettext("The board's grid could not be loaded. Check your connection."));
  });
  if (solutions !== 1) return practice(board, { code: "custom-ambiguous" });
  if (!grade) return practice(board, { code: "custom-ungraded" });
  return { ...practice(board, { code: "custom-graded", grade }), grade };
}
