/** The dialog in which anyone asks the moderators to look at a run or its name. */

import { make, readForm } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { withName } from "../../lib/names.js";
import { request } from "../../store/api.js";

const LONGEST_COMMENT = 500;

let isOpen = false;

/**
 * @param {string} path of the run, or of the duel whose opponent is meant
 * @param {string} [name] shown on the run; with none, only the game can be reported
 */
export function openReport(path, name) {
  // A double click gets here twice while this module is loading.
  if (isOpen) return;
  isOpen = true;
  const words = name ? withName(gettext("Report {name}"), name) : [gettext("Report this game")];
  const title = make("h2", { id: "report-title" }, ...words);
  const news = make("p", { role: "status" });
  const send = make("button", { className: "primary" }, gettext("Send report"));
  const close = make("button", { type: "button" }, gettext("Cancel"));
  const questions = makeQuestions(Boolean(name));
  const buttons = make("div", { className: "row" }, send, close);
  const form = make("form", { className: "stack" }, title, questions, news, buttons);
  const dialog = make("dialog", {}, form);
  dialog.setAttribute("aria-labelledby", title.id);

  let isSending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    send.ariaDisabled = "true";
    const { ok, body } = await request("POST", `${path}reports/`, readForm(form));
    isSending = false;
    send.ariaDisabled = null;
    news.className = ok ? "" : "error";
    news.textContent = ok ? thanks(body.new) : body.error;
    if (!ok) return;
    questions.hidden = send.hidden = true;
    close.textContent = gettext("Close");
    close.focus();
  });
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    isOpen = false;
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {boolean} isNew */
const thanks = (isNew) =>
  isNew
    ? gettext("Thank you. A moderator will look at it.")
    : gettext("You have already reported this.");

/** @param {boolean} hasName */
function makeQuestions(hasName) {
  /** @type {(value: string, label: string) => Node} */
  const choice = (value, label) => {
    const input = { type: "radio", name: "about", value, required: true, checked: !hasName };
    return make("label", { className: "check" }, make("input", input), label);
  };
  const about = make(
    "div",
    { role: "radiogroup", ariaLabel: gettext("What is wrong?") },
    hasName ? choice("name", gettext("The name is offensive or misleading")) : "",
    choice("run", gettext("The game was not played fairly")),
  );
  const comment = make("textarea", { name: "comment", rows: 3, maxLength: LONGEST_COMMENT });
  return make(
    "div",
    { className: "stack" },
    about,
    make("label", { className: "field" }, gettext("Anything to add? (optional)"), comment),
    make("p", { className: "muted small" }, gettext("The player is not told who reported them.")),
  );
}
