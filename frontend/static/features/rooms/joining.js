import { onClick, oneAtATime, part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { fillName, rememberName } from "./name-field.js";
import { isUnderWay } from "./state.js";

/** @import { Room } from "./room.js" */

/**
 * The form in which a visitor joins, and a member changes their name. It goes with room/parts/join.html.
 * @param {HTMLFormElement} form
 * @param {Room} room
 * @param {HTMLElement} heading takes the focus when the form goes
 * @returns {() => void} opens it for a new name
 */
export function offerJoining(form, room, heading) {
  const field = part(form, "join-name", HTMLInputElement);
  const error = part(form, "join-error");
  let isRenaming = false;

  function show() {
    const { state } = room;
    if (!state) return;
    const isShut = !state.you && state.locked;
    form.hidden = state.kind !== "party" || (Boolean(state.you) && !isRenaming);
    part(form, "join-fields").hidden = isShut;
    part(form, "join-locked").hidden = !isShut;
    part(form, "join-late").hidden = isShut || Boolean(state.you) || !isUnderWay(state);
    part(form, "join-watching").hidden = isRenaming;
    setText(part(form, "join-playing"), isRenaming ? gettext("Save") : gettext("Join"));
  }

  const join = oneAtATime(form, async (/** @type {boolean} */ watching) => {
    const name = field.value.trim();
    const { ok, body } = await room.join({ watching, ...(name && { name }) });
    setText(error, ok ? "" : body.error);
    if (!ok) return field.focus();
    rememberName(name);
    isRenaming = false;
    show();
    heading.focus();
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    join(Boolean(room.state?.you?.watching));
  });
  onClick(part(form, "join-watching"), () => join(true));
  room.changed.listen(show);
  fillName(field);

  return () => {
    isRenaming = true;
    field.value = room.state?.you?.name ?? "";
    show();
    field.focus();
    field.select();
  };
}
