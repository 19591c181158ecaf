/** What only a group's owner has: its link, a room, the CSV file and deleting it. */

import { ask } from "../../../lib/ask.js";
import { onClick, oneAtATime, part, setText } from "../../../lib/dom.js";
import { gettext } from "../../../lib/messages.js";
import { readTable } from "../../../rules/tables.js";
import { offerLink } from "../invite.js";
import { FIRST_GAME } from "../start.js";

/** @param {string} table */
function gameFor(table) {
  const key = readTable(table);
  return key && !key.period ? { game: key.game, ...key.options } : FIRST_GAME;
}

/**
 * @param {HTMLElement} element
 * @param {import("./group.js").Group} group
 * @param {() => {table: string, query: URLSearchParams}} chosen the table that is shown
 * @returns {() => void} to be called when another table is chosen
 */
export function offerOwning(element, group, chosen) {
  const link = part(element, "link", HTMLInputElement);

  /** @type {import("../../../store/api.js").Request} */
  async function change(...request) {
    const answer = await group.ask(...request);
    setText(part(element, "group-error"), answer.ok ? "" : answer.body.error);
    return answer;
  }

  function aimExport() {
    const { table, query } = chosen();
    query.set("table", table);
    part(element, "export", HTMLAnchorElement).href =
      `/api/v1/groups/${group.code}/results/?${query}`;
  }

  group.changed.listen(() => {
    for (const name of ["invite", "owning", "delete"])
      part(element, name).hidden = !group.state?.mine;
    link.value = `${location.origin}/groups/${group.code}/`;
  });
  offerLink(part(element, "invite"));

  const starter = part(element, "start-room");
  const startRoom = async () => {
    const { ok, body } = await change("POST", "rooms/", gameFor(chosen().table));
    if (ok) location.assign(`/room/${body.code}/`);
  };
  onClick(starter, oneAtATime(starter, startRoom));

  onClick(part(element, "new-link"), async () => {
    const consequence = gettext(
      "The old link stops working. The members stay, and find the group under “Groups”.",
    );
    if (!(await ask(gettext("Change the link?"), consequence, gettext("Change the link")))) return;
    if (!(await change("POST", "link/")).ok) return;
    history.replaceState(history.state, "", `../${group.code}/${location.search}`);
    setText(part(element, "link-news"), gettext("This is the new link."));
    link.focus();
  });

  onClick(part(element, "delete"), async () => {
    const consequence = gettext("This cannot be undone. Its members keep their games.");
    if (!(await ask(gettext("Delete this group?"), consequence, gettext("Delete")))) return;
    if ((await change("DELETE", "")).ok) location.replace("/groups/");
  });
  return aimExport;
}
