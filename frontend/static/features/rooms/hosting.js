/** What the next round will be, and the host's controls. It goes with room/parts/hosting.html. */

import { ask } from "../../lib/ask.js";
import { fillForm, onClick, oneAtATime, part, readForm, setText } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { tableTitle } from "../../rules/tables.js";
import { isUnderWay } from "./state.js";
import { formatSeconds } from "./time-left.js";

/**
 * @import { GamePicker } from "../../games/pipes/picker.js"
 * @import { Room } from "./room.js"
 */

/** @type {(element: HTMLElement, room: Room) => void} */
export function offerHosting(element, room) {
  const lock = part(element, "lock", HTMLInputElement);
  room.changed.listen(([state]) => {
    const { you, table, rounds, grace, locked, kind } = state;
    const isHost = Boolean(you?.host);
    element.hidden = kind !== "party" || (isUnderWay(state) && !isHost);
    const choice = ngettext("{game}, {count} round", "{game}, {count} rounds", rounds, {
      game: tableTitle(table),
    });
    setText(part(element, "choice"), choice);
    const terms = gettext("After the first finish, the others have {time}.", {
      time: formatSeconds(grace),
    });
    setText(part(element, "grace"), terms);
    part(element, "change-game").hidden = !isHost || isUnderWay(state);
    part(element, "end-round").hidden = !isHost || !isUnderWay(state);
    part(element, "locking").hidden = !isHost;
    lock.checked = locked;
  });
  lock.addEventListener("change", async () => {
    await room.ask("PATCH", "", { locked: lock.checked });
    lock.checked = Boolean(room.state?.locked);
  });
  onClick(part(element, "end-round"), async () => {
    const number = room.state?.round?.number;
    const effect = gettext("Every game stops as it stands.");
    if (await ask(gettext("End this round now?"), effect, gettext("End the round")))
      await room.ask("DELETE", `rounds/${number}/`);
  });
}

/**
 * It goes with room/parts/choosing.html.
 * @param {HTMLElement} opener
 * @param {HTMLDialogElement} dialog
 * @param {GamePicker} picker
 * @param {Room} room
 */
export function offerChoice(opener, dialog, picker, room) {
  const { form } = picker;
  const error = part(form, "choice-error");
  onClick(opener, () => {
    picker.choose(room.state?.table);
    const { rounds, chosen_grace } = room.state ?? {};
    fillForm(form, { rounds: `${rounds}`, grace: `${chosen_grace ?? ""}` });
    setText(error, "");
    dialog.showModal();
  });
  onClick(part(form, "choice-cancel"), () => dialog.close());
  const send = oneAtATime(form, async () => {
    const { rounds, grace } = readForm(form);
    const series = { rounds: Number(rounds), grace: Number(grace) || null };
    const { ok, body } = await room.ask("PATCH", "", { ...picker.order, ...series });
    if (ok) dialog.close();
    else setText(error, body.error);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
}
