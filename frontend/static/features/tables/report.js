/** The dialog in which anyone asks the moderators to look at a run or its name. */

import { make, readForm } from "../../lib/dom.js";
import { withName } from "../../lib/names.js";
import { request } from "../../store/api.js";

const LONGEST_COMMENT = 500;

/**
 * @param {string} runId
 * @param {string} [name] shown on the run; with none, only the game can be reported
 */
export function openReport(runId, name) {
  // A double click gets here twice while this module is loading.
  if (document.getElementById("report-title")) return;
  const words = name ? withName("Report {name}", name) : ["Report this game"];
  const title = make("h2", { id: "report-title" }, ...words);
  const news = make("p", { role: "status" });
  const send = make("button", { className: "primary" }, "Send report");
  const close = make("button", { type: "button" }, "Cancel");
  const questions = makeQuestions(Boolean(name));
  const buttons = make("div", { className: "row" }, send, close);
  const form = make("form", { className: "stack" }, title, questions, news, buttons);
  const dialog = make("dialog", {}, form);
  dialog.setAttribute("aria-labelledby", title.id);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (send.ariaDisabled) return;
    send.ariaDisabled = "true";
    const { ok, body } = await request("POST", `runs/${runId}/reports/`, readForm(form));
    send.ariaDisabled = null;
    news.className = ok ? "" : "error";
    news.textContent = ok ? thanks(body.new) : body.error;
    if (!ok) return;
    questions.hidden = send.hidden = true;
    close.textContent = "Close";
    close.focus();
  });
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {boolean} isNew */
const thanks = (isNew) =>
  isNew ? "Thank you. A moderator will look at it." : "You have already reported this.";

/** @param {boolean} hasName */
function makeQuestions(hasName) {
  /** @type {(value: string, label: string) => Node} */
  const choice = (value, label) => {
    const input = { type: "radio", name: "about", value, required: true, checked: !hasName };
    return make("label", { className: "check" }, make("input", input), label);
  };
  const about = make(
    "div",
    { role: "radiogroup", ariaLabel: "What is wrong?" },
    hasName ? choice("name", "The name is offensive or misleading") : "",
    choice("run", "The game was not played fairly"),
  );
  const comment = make("textarea", { name: "comment", rows: 3, maxLength: LONGEST_COMMENT });
  return make(
    "div",
    { className: "stack" },
    about,
    make("label", { className: "field" }, "Anything to add? (optional)", comment),
    make("p", { className: "muted small" }, "The player is not told who reported them."),
  );
}
