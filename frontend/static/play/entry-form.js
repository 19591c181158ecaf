/** Puts a finished run on the tables, under a name and country that are then remembered. */

import { GUEST, page, request } from "../store/api.js";
import { outbox, preferences } from "../store/device.js";
import { likelyCountry, offerCountries } from "./countries.js";
import { byId, setText } from "./dom.js";

const form = byId("entry", HTMLFormElement);
const [name, always] = form.querySelectorAll("input");
const [country] = form.querySelectorAll("select");

/** @type {{path: string, entered: () => void} | null} */
let offer = null;
/** Whether the form waits for the player. The card hides it each time that it is filled anew. */
let isWaiting = false;

/**
 * Enters a run at once if the player has asked for that, and otherwise shows the form.
 * An entry that still waits to be sent stands.
 * @param {string} run
 * @param {() => void} entered called when the entry is sent, and when the server has taken it
 */
export function offerEntry(run, entered) {
  const path = `runs/${run}/entry/`;
  const isNew = path !== offer?.path;
  offer = { path, entered };
  isWaiting &&= !isNew;
  form.hidden = !isWaiting;
  if (!isNew) return;
  setText("entry-error", "");
  if (outbox.letters.some((letter) => letter.path === path)) return;
  const known = { name: preferences.get("name", ""), country: preferences.get("country", "") };
  if (!preferences.get("enter-always", false)) showForm();
  // The server knows an account's name and country, which may have changed since.
  else if (page.owner !== GUEST) send({});
  else if (known.name && known.country) send(known);
  else showForm();
}

export function withdrawEntry() {
  if (form.contains(document.activeElement)) byId("result").focus();
  form.hidden = true;
  isWaiting = false;
}

async function showForm() {
  name.value ||= preferences.get("name", "");
  always.checked = preferences.get("enter-always", true);
  form.hidden = false;
  isWaiting = true;
  const { body: me } = await request("GET", "me/");
  name.readOnly = Boolean(me.registered);
  if (me.registered || !name.value) name.value = me.name ?? "";
  await offerCountries(
    country,
    country.value || me.country || preferences.get("country", likelyCountry()),
  );
}

/** @param {{name?: string, country?: string}} body */
function send(body) {
  // Through the outbox, so that it arrives after the last moves, and even if the page is closed.
  if (offer) outbox.post({ method: "PUT", path: offer.path, body });
  outbox.flush();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const missing = !name.value.trim() ? name : !country.value ? country : null;
  setText("entry-error", missing ? `Give a ${missing.name} for the table.` : "");
  if (missing) return missing.focus();
  send({ name: name.value, country: country.value });
  withdrawEntry();
  preferences.set("enter-always", always.checked);
  offer?.entered();
});

outbox.answered.listen(({ letter, answer: { ok, body } }) => {
  if (letter.path !== offer?.path) return;
  if (ok) {
    preferences.set("name", body.entry.name);
    preferences.set("country", body.entry.country);
    offer.entered();
  } else {
    setText("entry-error", body.error);
    showForm();
    (body.field === "country" ? country : name).focus();
  }
});
