/** What every page has: the header's links and settings. */

import { offerPreferences, offerThemes } from "../features/site/settings.js";
import { byId, languagePrefix, pagePath } from "../lib/dom.js";
import { cookie } from "../store/api.js";
import { preferences } from "../store/device.js";

document
  .querySelector(`.top nav a[href="${encodeURI(pagePath())}"]`)
  ?.setAttribute("aria-current", "page");

const languageButton = byId("language");
const offered = languageButton?.dataset.languages?.split(" ") ?? [];

// Back, or a game under way, can leave a page in another language than the chosen one.
const prefix = offered.includes(cookie("language") ?? "")
  ? `/${cookie("language")}`
  : languagePrefix();
for (const link of document.querySelectorAll("a")) {
  const address = link.getAttribute("href");
  if (address?.match(/^\/(?!api|admin)/)) link.href = prefix + address;
}

if (!("popover" in HTMLElement.prototype)) {
  import("../lib/plain-menu.js").then(({ toggleMenu }) =>
    toggleMenu(byId("site-menu"), byId("site-menu-button")),
  );
}

// Safari has no such function, and a laptop has it but no motor.
byId("vibration").hidden = !("vibrate" in navigator && matchMedia("(pointer: coarse)").matches);

// The server sets this cookie at a sign-up, whose next page is the same for everyone.
if (cookie("mailed")) {
  import("../features/site/mailed.js").then(({ tellOfMail }) => tellOfMail(byId("main")));
}

addEventListener("click", async ({ target }) => {
  const button = /** @type {Element} */ (target).closest?.("[data-challenge]");
  if (!(button instanceof HTMLButtonElement)) return;
  (await import("../features/rooms/challenges/sending.js")).challengeFriend(button.value);
});

// The coach loads while the finger is still down.
for (const type of ["pointerdown", "click"]) {
  addEventListener(type, async ({ target }) => {
    const button = /** @type {Element} */ (target).closest?.("[data-review]");
    if (!(button instanceof HTMLButtonElement)) return;
    const { openReview } = await import("../features/teach/coach/review.js");
    if (type === "click") openReview(button);
  });
}

const languages = () => import("../features/site/language.js");
languageButton?.addEventListener("click", async () => (await languages()).chooseLanguage(offered));

// A sign-in brings the account's language. A game is not interrupted for it.
async function followLanguage() {
  const chosen = preferences.get("language", "");
  if (offered.includes(chosen) && chosen !== cookie("language"))
    (await languages()).adopt(chosen, !byId("game"));
}
followLanguage();
preferences.changed.listen(followLanguage);

offerThemes(byId("themes", HTMLFormElement));
offerPreferences(document.body);

// Offline play is prepared a moment after the page has loaded, so that it delays nothing.
const prepare = () => setTimeout(() => import("../offline/install.js").catch(() => {}), 1000);
if (document.readyState === "complete") prepare();
else addEventListener("load", prepare);
