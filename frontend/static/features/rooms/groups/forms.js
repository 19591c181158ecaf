import { oneAtATime, part, readForm, setText } from "../../../lib/dom.js";

/** @import { Answer } from "../../../store/api.js" */

/**
 * Sends a form with one field, and shows a refusal in its part `error`.
 * @param {HTMLFormElement} form
 * @param {(values: Record<string, string>) => Promise<Answer>} send
 */
export function onSubmit(form, send) {
  const go = oneAtATime(form, async () => {
    const { ok, body } = await send(readForm(form));
    setText(part(form, "error"), ok ? "" : body.error);
    if (!ok) form.querySelector("input")?.focus();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go();
  });
}
