import { make } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/messages.js";

/** The button alone, for a name that is reported in another way. @param {string} [name] */
export function flagButton(name) {
  const ariaLabel = name ? gettext("Report {name}", { name }) : gettext("Report this game");
  const label = pgettext("verb", "Report");
  return make("button", { type: "button", className: "quiet small", ariaLabel }, label);
}

/**
 * A small button that opens the dialog for reporting a run or its name.
 * @param {string} runId
 * @param {string} [name] shown on the run
 */
export function reportButton(runId, name) {
  const button = flagButton(name);
  button.addEventListener("click", async () =>
    (await import("./report.js")).openReport(`runs/${runId}/`, name),
  );
  return button;
}
