/** Unranked boards of the player's own choosing: dealt by size and grade, or read from a text. */

import { gettext } from "../../lib/messages.js";
import { localGame, randomSeed } from "../../shell/new-game.js";

/** @import { Save } from "../../store/saves.js" */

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

/** @type {(board: string, note: string) => Save} */
const practice = (board, note) =>
  localGame({ game: "pipes", board }, null, `${note} Practice is not ranked.`);

/** @param {Record<string, string>} chosen the menu's values */
export async function dealCustom({ width, height, wraps, grade: wanted }) {
  const size = { width: Number(width), height: Number(height), wrap: Boolean(wraps) };
  const { board, grade } = await inWorker({ deal: { ...size, grade: wanted, seed: randomSeed() } });
  const instead = grade === wanted ? "" : `No ${wanted} board of this size was found. `;
  return { ...practice(board, `${instead}This board is ${grade}.`), grade: wanted };
}

/**
 * Rejects with the cause if the text holds no board that can be played.
 * @param {string} text
 */
export async function openText(text) {
  const { board, grade, solutions } = await inWorker({ text });
  if (solutions !== 1)
    return practice(board, "This board has several solutions, and any of them wins.");
  if (!grade) return practice(board, "This board needs more than short deductions.");
  return { ...practice(board, `This board is ${grade}.`), grade };
}
