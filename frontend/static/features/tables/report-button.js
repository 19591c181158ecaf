import { make } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/messages.js";

const ICON =
  '<svg class="icon" viewBox="0 0 24 24"><path d="M12 3l10 18H2zM12 10v4M12 17.5v.01"/></svg>';

/**
 * A small button that opens the dialog for reporting a run or its name.
 * @param {string} runId
 * @param {string} [name] shown on the run
 */
export function reportButton(runId, name) {
  const ariaLabel = name ? gettext("Report {name}", { name }) : gettext("Report this game");
  const label = { ariaLabel, title: pgettext("verb", "Report") };
  const button = make("button", { type: "button", className: "quiet", innerHTML: ICON, ...label });
  button.addEventListener("click", async () =>
    (await import("./report.js")).openReport(runId, name),
  );
  return button;
}
