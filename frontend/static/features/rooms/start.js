/** Making a room, and finding one by its code. It goes with room/start.html. */

import { oneAtATime, part, readForm, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { request } from "../../store/api.js";
import { fillName, rememberName } from "./name-field.js";

/** Short, so that nobody waits long. The host can change it in the room. */
export const FIRST_GAME = { game: "pipes", size: 5, wrap: false };

/**
 * Goes to the room that the server answers with.
 * @param {HTMLFormElement} form
 * @param {(values: Record<string, string>) => ReturnType<typeof request>} send
 */
function leadToRoom(form, send) {
  const go = oneAtATime(form, async () => {
    const { ok, body } = await send(readForm(form));
    setText(part(form, "error"), ok ? "" : body.error);
    if (ok) location.assign(`/room/${body.code}/`);
    else form.querySelector("input")?.focus();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go();
  });
}

/** @param {HTMLFormElement} form */
export function offerMaking(form) {
  fillName(part(form, "host-name", HTMLInputElement));
  leadToRoom(form, async ({ name, watching }) => {
    const host = { name: name.trim() || gettext("Player 1"), watching: Boolean(watching) };
    const answer = await request("POST", "rooms/", { ...FIRST_GAME, ...host });
    if (answer.ok) rememberName(name);
    return answer;
  });
}

/** @param {HTMLFormElement} form */
export const offerFinding = (form) =>
  leadToRoom(form, (typed) => request("POST", "rooms/find/", typed));
