/** What every page has: the header's links and settings. */

import { byId, fillForm, readForm } from "../play/dom.js";
import { preferences } from "../store/device.js";

document
  .querySelector(`.top a[href="${encodeURI(location.pathname)}"]`)
  ?.setAttribute("aria-current", "page");

const themes = byId("themes", HTMLFormElement);
const { dataset } = document.documentElement;
fillForm(themes, { theme: dataset.theme });
themes.addEventListener("change", () => {
  dataset.theme = readForm(themes).theme;
  try {
    localStorage.setItem("pipeyard:theme", dataset.theme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
});

// A checkbox that names a preference shows it and sets it. Its markup gives the default.
for (const box of document.querySelectorAll("input")) {
  const name = box.dataset.preference;
  if (!name) continue;
  const show = () => {
    box.checked = preferences.get(name, box.defaultChecked);
  };
  show();
  preferences.changed.listen(show);
  box.addEventListener("change", () => preferences.set(name, box.checked));
}

// Offline play is prepared a moment after the page has loaded, so that it delays nothing.
const prepare = () => setTimeout(() => import("../offline/install.js").catch(() => {}), 1000);
if (document.readyState === "complete") prepare();
else addEventListener("load", prepare);
