/** The settings that every page has: the theme, and the checkboxes that name a preference. */

import { fillForm, readForm } from "../../lib/dom.js";
import { preferences } from "../../store/device.js";

/** theme.js reads it too, before the first paint. */
const THEME = "pipeyard:theme";

/** @param {HTMLFormElement} form */
export function offerThemes(form) {
  try {
    fillForm(form, { theme: localStorage.getItem(THEME) });
  } catch {
    // With storage blocked, the system's theme holds.
  }
  form.addEventListener("change", () => {
    const { theme } = readForm(form);
    document.documentElement.dataset.theme = theme;
    try {
      localStorage.setItem(THEME, theme);
    } catch {
      // The choice then lasts for this page.
    }
  });
}

/**
 * A checkbox that names a preference shows it and sets it. Its markup gives the default.
 * @param {HTMLElement} element
 */
export function offerPreferences(element) {
  for (const box of element.querySelectorAll("input")) {
    const name = box.dataset.preference;
    if (!name) continue;
    const show = () => {
      box.checked = preferences.get(name, box.defaultChecked);
    };
    show();
    preferences.changed.listen(show);
    box.addEventListener("change", () => preferences.set(name, box.checked));
  }
}
