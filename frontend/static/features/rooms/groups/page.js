/** A group's name, the way in, and the way out. It goes with groups/group.html. */

import { ask } from "../../../lib/ask.js";
import { onClick, part, say, setText, siteName } from "../../../lib/dom.js";
import { gettext } from "../../../lib/messages.js";
import { playerName } from "../../../lib/names.js";
import { fillName, rememberName } from "../name-field.js";
import { onSubmit } from "./forms.js";

/** @import { Group } from "./group.js" */

/** @type {(element: HTMLElement, group: Group) => void} */
export function showGroup(element, group) {
  const heading = part(element, "group-name");
  const joining = part(element, "join", HTMLFormElement);
  const you = () => group.state?.members.find((member) => member.you);

  group.changed.listen(() => {
    const { state, refusal } = group;
    const name = state?.name ?? refusal?.name;
    if (name) {
      heading.replaceChildren(playerName(name));
      document.title = gettext("{name} · {site}", { name, site: siteName() });
      document.getElementsByTagName("title")[0].translate = false;
    }
    joining.hidden = refusal?.code !== "not_member";
    part(element, "shut-out").hidden = !refusal || !joining.hidden;
    setText(part(element, "trouble"), refusal?.error ?? "");
    part(element, "inside").hidden = !state;
    part(element, "leave").hidden = Boolean(state?.mine);
    const room = { href: `/room/${state?.room}/` };
    Object.assign(part(element, "room-link"), room);
    part(element, "room").hidden = !state?.room;
  });

  fillName(part(joining, "join-name", HTMLInputElement));
  onSubmit(joining, async ({ name }) => {
    const answer = await group.ask("POST", "members/", { name });
    if (answer.ok) {
      rememberName(name);
      heading.focus();
    }
    return answer;
  });

  onClick(part(element, "leave"), async () => {
    const consequence = gettext("You keep your games, and can join again by its link.");
    if (!(await ask(gettext("Leave this group?"), consequence, gettext("Leave")))) return;
    const { ok, body } = await group.ask("DELETE", `members/${you()?.id}/`);
    if (ok) location.replace("/groups/");
    else setText(part(element, "group-error"), body.error);
  });
  offerRenaming(part(element, "rename", HTMLFormElement), group);
}

/**
 * The owner names the group, and a guest themselves. An account keeps the name that it has.
 * @type {(form: HTMLFormElement, group: Group) => void}
 */
function offerRenaming(form, group) {
  const field = part(form, "new-name", HTMLInputElement);
  group.changed.listen(() => {
    const { mine, name, members = [] } = group.state ?? {};
    const you = members.find((member) => member.you);
    form.hidden = !mine && Boolean(you?.registered);
    const label = mine ? gettext("Name of the group") : gettext("Your name in this group");
    setText(part(form, "rename-label"), label);
    // Only the default, so that what is being typed stays.
    field.defaultValue = (mine ? name : you?.name) ?? "";
  });
  onSubmit(form, async (values) => {
    const [method, path] = group.state?.mine ? ["PATCH", ""] : ["POST", "members/"];
    const answer = await group.ask(method, path, values);
    if (answer.ok) {
      form.reset();
      say(gettext("Saved."));
    }
    return answer;
  });
}
