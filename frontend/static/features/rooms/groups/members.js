/** A group's members, whom its owner can remove and anyone can report. */

import { ask } from "../../../lib/ask.js";
import { make, onClick, part, say, setText } from "../../../lib/dom.js";
import { gettext, ngettext, pgettext } from "../../../lib/messages.js";
import { playerName } from "../../../lib/names.js";
import { reportName } from "../report.js";

/** @import { Group, Member } from "./group.js" */

/** @type {(label: string, ariaLabel: string, action: () => void) => HTMLElement} */
const quietButton = (label, ariaLabel, onclick) =>
  make("button", { className: "quiet small", ariaLabel, onclick }, label);

/** @type {(element: HTMLElement, group: Group) => void} */
export function showMembers(element, group) {
  const title = part(element, "members-title");
  let isReporting = false;

  /** @param {string} path */
  async function remove(path) {
    const { ok, body } = await group.ask("DELETE", path);
    setText(part(element, "group-error"), ok ? "" : body.error);
    await group.read();
    title.focus();
  }

  /** @param {Member} member */
  async function askToRemove({ id, name }) {
    const consequence = gettext(
      "They cannot join again unless you allow it. They keep their games.",
    );
    const question = gettext("Remove {name}?", { name });
    if (await ask(question, consequence, gettext("Remove"))) await remove(`members/${id}/`);
  }

  /** @param {Member} member */
  async function allowBack({ id }) {
    await remove(`members/${id}/removal/`);
    say(gettext("They can join again by the link."));
  }

  /** @type {(name: string, member?: number) => Promise<void>} */
  async function report(name, member) {
    const news = part(element, "report-news");
    setText(news, await reportName(name, `groups/${group.code}/`, { member }));
    if (news.textContent) news.scrollIntoView({ block: "nearest" });
  }

  /** @param {Member} member */
  function buttonFor(member) {
    const { name, id, you, removed } = member;
    if (you || !(isReporting || group.state?.mine)) return "";
    if (isReporting) {
      const label = gettext("Report {name}", { name });
      return quietButton(pgettext("verb", "Report"), label, () => report(name, id));
    }
    if (removed) {
      const label = gettext("Allow back {name}", { name });
      return quietButton(gettext("Allow back"), label, () => allowBack(member));
    }
    const label = gettext("Remove {name}", { name });
    return quietButton(gettext("Remove"), label, () => askToRemove(member));
  }

  /** @param {Member} member */
  function memberItem(member) {
    const badges = [
      member.you && gettext("you"),
      member.owner && gettext("owner"),
      member.removed && gettext("removed"),
    ].flatMap((label) => (label ? [" ", make("span", { className: "badge" }, label)] : []));
    return make("li", {}, make("span", {}, playerName(member.name), ...badges), buttonFor(member));
  }

  function show() {
    const { members = [], mine } = group.state ?? {};
    const count = members.filter(({ removed }) => !removed).length;
    setText(title, ngettext("{count} member", "{count} members", count));
    const list = part(element, "members");
    // Someone may join while a button of the list has the focus.
    const focused = list.contains(document.activeElement) && document.activeElement?.ariaLabel;
    list.replaceChildren(...members.map(memberItem));
    [...list.querySelectorAll("button")].find(({ ariaLabel }) => ariaLabel === focused)?.focus();
    part(element, "report-names").hidden = members.length < 2;
    part(element, "report-names").ariaPressed = String(isReporting);
    part(element, "report-group").hidden = !isReporting || Boolean(mine);
  }

  onClick(part(element, "report-names"), () => {
    isReporting = !isReporting;
    show();
  });
  onClick(part(element, "report-group"), () => report(group.state?.name ?? ""));
  group.changed.listen(show);
}
