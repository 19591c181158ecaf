/** Unranked boards of the player's own choosing: dealt by size and grade, pasted or opened. */

import { ask } from "../../lib/ask.js";
import { byId, setText } from "../../lib/dom.js";
import { localGame, randomSeed } from "../../shell/new-game.js";

/** @import { Save } from "../../store/saves.js" */

const LARGEST_FILE = 1024 * 1024;

/**
 * @param {object} job
 * @returns {Promise<{board: string, grade: string | null, solutions?: number}>}
 */
function inWorker(job) {
  const worker = new Worker(new URL("./board-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
    worker.onerror = () =>
      reject(new Error("The dealer could not be loaded. Check your connection."));
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

/**
 * Unlike `file.text()`, this follows a byte-order mark.
 * @type {(file: File) => Promise<string>}
 */
const readText = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("The file could not be read."));
    reader.readAsText(file);
  });

/** @type {(board: string, note: string) => Save} */
const practice = (board, note) =>
  localGame({ game: "pipes", board }, null, `${note} Practice is not ranked.`);

/** @param {Record<string, string>} chosen the menu's values */
export async function dealCustom({ width, height, wraps, grade: wanted }) {
  const size = { width: Number(width), height: Number(height), wrap: Boolean(wraps) };
  const { board, grade } = await inWorker({ ...size, grade: wanted, seed: randomSeed() });
  const instead = grade === wanted ? "" : `No ${wanted} board of this size was found. `;
  return { ...practice(board, `${instead}This board is ${grade}.`), grade: wanted };
}

/**
 * Rejects with the cause if the text holds no board that can be played.
 * @param {string} text
 */
async function openText(text) {
  const { board, grade, solutions } = await inWorker({ text });
  if (solutions !== 1)
    return practice(board, "This board has several solutions, and any of them wins.");
  if (!grade) return practice(board, "This board needs more than short deductions.");
  return { ...practice(board, `This board is ${grade}.`), grade };
}

/**
 * Asks for a board until one can be played, or the player gives up.
 * @param {(save: Save) => void} play
 * @param {string} text
 * @param {string} error
 */
export async function askForBoard(play, text = "", error = "") {
  const dialog = byId("import", HTMLDialogElement);
  const [field, file] = [
    byId("import-text", HTMLTextAreaElement),
    byId("import-file", HTMLInputElement),
  ];
  /** @param {() => Promise<string> | string} read */
  const take = async (read) => {
    setText("import-error", "");
    try {
      const save = await openText(await read());
      if (!dialog.open) return;
      dialog.close();
      play(save);
    } catch (fault) {
      setText("import-error", /** @type {Error} */ (fault).message);
    }
  };
  byId("import-form").onsubmit = (event) => {
    if (event.submitter?.getAttribute("value") === "cancel") return;
    event.preventDefault();
    take(() => field.value);
  };
  file.onchange = () =>
    take(async () => {
      const [chosen] = file.files ?? [];
      file.value = "";
      if (chosen.size > LARGEST_FILE) throw new Error("The file is too big: the limit is 1 MB.");
      return readText(chosen);
    });
  field.value = text;
  setText("import-error", error);
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
}

/**
 * @param {string} link
 * @param {string} warning
 * @param {(save: Save) => void} play
 */
export async function offerLinkedBoard(link, warning, play) {
  try {
    const save = await openText(link);
    const size = save.replay.board?.split(/w?:/)[0].replace("x", "×");
    if (await ask(`Play this ${size} board?`, `${save.note} ${warning}`, "Play it")) play(save);
  } catch (fault) {
    await askForBoard(play, link, /** @type {Error} */ (fault).message);
  }
}
