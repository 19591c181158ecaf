/** The question before a new board leaves the daily attempt unsolved. */

import { make } from "../play/dom.js";
import { outbox } from "../store/device.js";

/** @import { Answer } from "../store/api.js" */

/**
 * Takes up a start that the server has refused because it would forfeit an attempt.
 * @param {(forfeit: boolean) => Promise<Answer>} start
 * @returns {Promise<Answer | null>} null if the player keeps the attempt
 */
export async function askFirst(start) {
  // The moves that solve it may still be waiting on this device.
  await outbox.flush();
  const answer = await start(false);
  if (answer.status !== 409) return answer;
  return (await confirmForfeit()) ? start(true) : null;
}

/** @returns {Promise<boolean>} */
function confirmForfeit() {
  const title = "Give up your daily puzzle?";
  const dialog = make("dialog", { id: "forfeit", ariaLabel: title });
  /** @type {(label: string, className: string, value: string) => Node} */
  const choice = (label, className, value) => make("button", { className, value }, label);
  const finish = make("a", { className: "button primary", href: "/daily/" }, "Finish it first");
  const choices = [
    ...(location.pathname === "/daily/" ? [] : [finish]),
    choice("Cancel", "", ""),
    choice("Give it up and start", "danger", "forfeit"),
  ];
  dialog.append(
    make(
      "form",
      { method: "dialog", className: "stack" },
      make("h2", {}, title),
      make("p", {}, "You have not finished it. If you start another board, it stays unsolved."),
      make("div", { className: "row actions" }, ...choices),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "forfeit");
    };
  });
}
