import { make } from "./dom.js";
import { gettext } from "./messages.js";

/**
 * Asks before something that cannot be taken back. The safe answer has the focus.
 * @param {string} question
 * @param {string} consequence
 * @param {string} action the label of the button that goes ahead
 * @param {...Node} others further ways out, which come first
 * @returns {Promise<boolean>}
 */
export function ask(question, consequence, action, ...others) {
  const answers = make(
    "div",
    { className: "row actions" },
    ...others,
    make("button", { value: "yes", className: others.length ? "danger" : "primary" }, action),
    make("button", { autofocus: true }, gettext("Cancel")),
  );
  const words = [make("h2", {}, question), make("p", {}, consequence)];
  const form = make("form", { method: "dialog", className: "stack" }, ...words, answers);
  const dialog = make("dialog", { ariaLabel: question }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
