import { make } from "./dom.js";

const FLAG = '<svg class="icon" viewBox="0 0 24 24"><path d="M6 21V4h12l-3 4.5 3 4.5H6"/></svg>';

/**
 * A small button that opens the dialog for reporting a run or its name.
 * @param {string} runId
 * @param {string} [name] shown on the run
 */
export function reportButton(runId, name) {
  const label = { ariaLabel: `Report ${name ?? "this game"}`, title: "Report" };
  const button = make("button", { type: "button", className: "quiet", innerHTML: FLAG, ...label });
  button.addEventListener("click", async () =>
    (await import("./report.js")).openReport(runId, name),
  );
  return button;
}
