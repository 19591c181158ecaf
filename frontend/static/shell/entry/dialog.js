/** Entering a verified run after its result card has gone, and withdrawing an entry. */

import { ask } from "../../lib/ask.js";
import { part } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { request } from "../../store/api.js";
import { outbox } from "../../store/device.js";
import { EntryForm, rememberIdentity } from "./form.js";

/** @import { Answer } from "../../store/api.js" */

/** @type {(method: string, run: string, body?: object) => Promise<Answer>} */
async function changeEntry(method, run, body) {
  // An entry that still waits on this device would otherwise arrive later, and undo this.
  await outbox.flush();
  return request(method, `runs/${run}/entry/`, body);
}

/** It goes with parts/entry-dialog.html. */
export class EntryDialog {
  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    this.dialog = dialog;
    this.fields = new EntryForm(part(dialog, "entry", HTMLFormElement));
  }

  /**
   * Gives the run once it is entered, or null if the player thinks better of it.
   * @param {string} run
   * @returns {Promise<any>}
   */
  enter(run) {
    const { dialog, fields } = this;
    fields.fill();
    dialog.showModal();
    /** @type {Promise<Answer> | undefined} */
    let sending;
    const stop = fields.submitted.listen(async (entry) => {
      sending = changeEntry("PUT", run, entry);
      const { ok, body } = await sending;
      if (!ok) return fields.refuse(body).focus();
      rememberIdentity(entry);
      dialog.close();
    });
    return new Promise((resolve) => {
      dialog.onclose = async () => {
        stop();
        const answer = await sending;
        resolve(answer?.ok ? answer.body : null);
      };
    });
  }
}

/**
 * Gives the server's answer, or null if the player thinks better of it.
 * @param {string} run
 */
export async function withdrawEntry(run) {
  const consequence = gettext(
    "The game leaves the tables and becomes private. You can enter it again.",
  );
  const isSure = await ask(gettext("Withdraw this entry?"), consequence, gettext("Withdraw"));
  return isSure ? changeEntry("DELETE", run) : null;
}
