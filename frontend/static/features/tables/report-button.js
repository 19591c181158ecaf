import { make } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/messages.js";

/**
 * A small button that opens the dialog for reporting a run or its name.
 * @param {string} runId
 * @param {string} [name] shown on the run
 */
export function reportButton(runId, name) {
  const ariaLabel = name ? gettext("Report {name}", { name }) : gettext("Report this game");
  const label = pgettext("verb", "Report");
  const button = make("button", { type: "button", className: "quiet small", ariaLabel }, label);
  button.addEventListener("click", async () =>
    (await import("./report.js")).openReport(runId, name),
  );
  return button;
}
