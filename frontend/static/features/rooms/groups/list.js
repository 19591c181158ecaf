/** A player's groups, and making one. It goes with groups/list.html. */

import { make, part, setText } from "../../../lib/dom.js";
import { gettext } from "../../../lib/messages.js";
import { playerName } from "../../../lib/names.js";
import { GUEST, page, request } from "../../../store/api.js";
import { onSubmit } from "./forms.js";

/** @param {import("./group.js").GroupState} group */
function groupItem({ code, name, room }) {
  // Translators: Marks a group that has a room open.
  const badge = room ? make("span", { className: "badge" }, gettext("room open")) : "";
  const link = make(
    "a",
    { className: "button", href: `/groups/${code}/` },
    playerName(name),
    badge,
  );
  return make("li", {}, link);
}

/** @param {HTMLElement} element */
export function showGroups(element) {
  const form = part(element, "make", HTMLFormElement);
  form.hidden = page.owner === GUEST;
  part(element, "guest").hidden = !form.hidden;
  onSubmit(form, async (values) => {
    const answer = await request("POST", "groups/", values);
    if (answer.ok) {
      form.reset();
      location.assign(`/groups/${answer.body.code}/`);
    }
    return answer;
  });

  async function list() {
    const { ok, body } = await request("GET", "groups/");
    setText(part(element, "trouble"), ok ? "" : body.error);
    part(element, "groups").replaceChildren(...(ok ? body.map(groupItem) : []));
    part(element, "groups").hidden = !body.length;
  }

  // Back may bring the page as it was left, without the group that was made meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && list());
  list();
}
