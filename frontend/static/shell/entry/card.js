/** Puts the run on the result card on the tables: by itself, or through the card's form. */

import { byId } from "../../lib/dom.js";
import { outbox, preferences } from "../../store/device.js";
import { EntryForm, rememberIdentity } from "./form.js";

const form = byId("entry", HTMLFormElement);
const always = byId("entry-always", HTMLInputElement);
const fields = new EntryForm(form);

/** @type {{path: string, entered: () => void} | null} */
let offer = null;
/** Whether the form waits for the player. The card hides it each time that it is filled anew. */
let isWaiting = false;

/**
 * Enters a run at once if the player has asked for that, and otherwise shows the form.
 * An entry that still waits to be sent stands.
 * @param {string} run
 * @param {boolean} justEnded if not, the player has passed it over once, so only they may enter it
 * @param {() => void} entered called when the entry is sent, and when the server has taken it
 */
export function offerEntry(run, justEnded, entered) {
  const path = `runs/${run}/entry/`;
  const isNew = path !== offer?.path;
  offer = { path, entered };
  isWaiting &&= !isNew;
  form.hidden = !isWaiting;
  if (!isNew || outbox.letters.some((letter) => letter.path === path)) return;
  if (justEnded && preferences.get("enter-always", false)) send({ automatic: true });
  else openForm();
}

export function closeEntry() {
  if (form.contains(document.activeElement)) byId("result").focus();
  form.hidden = true;
  isWaiting = false;
}

function openForm() {
  always.checked = preferences.get("enter-always", true);
  form.hidden = false;
  isWaiting = true;
  return fields.fill();
}

/** @param {object} body */
function send(body) {
  // Through the outbox, so that it arrives after the last moves, and even if the page is closed.
  if (offer) outbox.post({ method: "PUT", path: offer.path, body });
  outbox.flush();
}

/** The entry that this page's form sent last, and so still shows. */
let shown = "";

fields.submitted.listen((entry) => {
  shown = JSON.stringify(entry);
  send(entry);
  closeEntry();
  preferences.set("enter-always", always.checked);
  offer?.entered();
});

outbox.answered.listen(async ({ letter: { path, body: sent }, answer: { ok, body } }) => {
  if (path !== offer?.path) return;
  if (ok) {
    rememberIdentity(sent);
    offer.entered();
  } else if (JSON.stringify(sent) === shown) {
    form.hidden = false;
    isWaiting = true;
    fields.refuse(body).focus();
  } else {
    // The focus stays where it is, as the player's next Enter is meant for "Play again".
    await openForm();
    if (sent.name) fields.name.value = sent.name;
    if (path === offer.path && body.code !== "required") fields.refuse(body);
  }
});
