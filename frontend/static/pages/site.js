/** What every page has: the header's links and settings. */

import { byId, fillForm, make, readForm } from "../lib/dom.js";
import { cookie } from "../store/api.js";
import { preferences } from "../store/device.js";

document
  .querySelector(`.top a[href="${encodeURI(location.pathname)}"]`)
  ?.setAttribute("aria-current", "page");

if (!("popover" in HTMLElement.prototype)) {
  import("../lib/plain-menu.js").then(({ toggleMenu }) =>
    toggleMenu(byId("site-menu"), byId("site-menu-button")),
  );
}

// Safari has no such function, and a laptop has it but no motor.
byId("vibration").hidden = !("vibrate" in navigator && matchMedia("(pointer: coarse)").matches);

// The server sets this cookie at a sign-up, whose next page is the same for everyone.
if (cookie("mailed")) {
  // biome-ignore lint/suspicious/noDocumentCookie: older browsers have no Cookie Store.
  document.cookie = "mailed=; max-age=0; path=/";
  const news = "A link is on its way to your email address. Open it to verify the address.";
  const dismiss = make("button", { className: "quiet", onclick: () => notice.remove() }, "Dismiss");
  const notice = make("p", { className: "notice mailed", role: "status" }, news, dismiss);
  byId("main").before(notice);
}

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
