/** Boards from elsewhere: pasted, opened as a file, or linked. It goes with parts/import.html. */

import { openText } from "../../games/pipes/custom.js";
import { ask } from "../../lib/ask.js";
import { part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { noteWords } from "../../shell/notes.js";

/** @import { Save } from "../../store/saves.js" */

const LARGEST_FILE = 1024 * 1024;

/**
 * Unlike `file.text()`, this follows a byte-order mark.
 * @type {(file: File) => Promise<string>}
 */
const readText = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(gettext("The file could not be read.")));
    reader.readAsText(file);
  });

/**
 * Asks for a board until one can be played, or the player gives up.
 * @param {HTMLDialogElement} dialog
 * @param {(save: Save) => void} play
 * @param {string} text
 * @param {string} error
 */
export async function askForBoard(dialog, play, text = "", error = "") {
  const field = part(dialog, "import-text", HTMLTextAreaElement);
  const file = part(dialog, "import-file", HTMLInputElement);
  const errorLine = part(dialog, "import-error");
  let isWanted = true;
  /** @param {() => Promise<string> | string} read */
  const take = async (read) => {
    setText(errorLine, "");
    try {
      const save = await openText(await read());
      if (!isWanted) return;
      isWanted = false;
      dialog.close();
      play(save);
    } catch (fault) {
      setText(errorLine, /** @type {Error} */ (fault).message);
    }
  };
  part(dialog, "import-form").onsubmit = (event) => {
    if (event.submitter === part(dialog, "import-cancel")) return;
    event.preventDefault();
    take(() => field.value);
  };
  file.onchange = () =>
    take(async () => {
      const [chosen] = file.files ?? [];
      file.value = "";
      if (chosen.size > LARGEST_FILE)
        throw new Error(gettext("The file is too big: the limit is 1 MB."));
      return readText(chosen);
    });
  field.value = text;
  setText(errorLine, error);
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  isWanted = false;
}

/**
 * @param {HTMLDialogElement} dialog for mending a link that cannot be read
 * @param {string} link
 * @param {boolean} replaces whether an unfinished custom board would be put aside
 * @param {(save: Save) => void} play
 */
export async function offerLinkedBoard(dialog, link, replaces, play) {
  try {
    const save = await openText(link);
    const size = save.replay.board?.match(/\d+x\d+/)?.[0].replace("x", "×") ?? "";
    const note = noteWords(save.note);
    const detail = replaces
      ? gettext("{note} Your unfinished custom board can be restored later.", { note })
      : note;
    if (await ask(gettext("Play this {size} board?", { size }), detail, gettext("Play it")))
      play(save);
  } catch (fault) {
    await askForBoard(dialog, play, link, /** @type {Error} */ (fault).message);
  }
}
