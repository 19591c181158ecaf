/** Choosing a language. The choice is a preference, so an account takes it to other devices. */

import { make, pagePath, setText } from "../../lib/dom.js";
import { gettext, language } from "../../lib/messages.js";
import { preferences } from "../../store/device.js";

const YEAR = 366 * 24 * 60 * 60;

/** @param {string} prefix */
const isShown = (prefix) => language.startsWith(prefix);

/**
 * The server reads the cookie when an address names no language.
 * @param {string} prefix
 * @param {boolean} mayLeave whether this page may be loaded again, in that language
 */
export function adopt(prefix, mayLeave) {
  // biome-ignore lint/suspicious/noDocumentCookie: older browsers have no Cookie Store.
  document.cookie = `language=${prefix}; max-age=${YEAR}; path=/; samesite=lax`;
  if (mayLeave && !isShown(prefix))
    location.replace(`/${prefix}${pagePath()}${location.search}${location.hash}`);
}

/** @param {string} prefix */
function ownName(prefix) {
  const name = new Intl.DisplayNames(prefix, { type: "language" }).of(prefix) ?? prefix;
  return name[0].toUpperCase() + name.slice(1);
}

/** @param {string[]} prefixes */
export function chooseLanguage(prefixes) {
  const trouble = make("p", { className: "error small", role: "alert" });
  /** Only one language is kept for offline play. @param {Event} event */
  const refuseOffline = (event) => {
    event.preventDefault();
    setText(trouble, gettext("The server is out of reach. Check your connection and try again."));
  };
  const buttons = prefixes.map((prefix) =>
    make(
      "button",
      {
        lang: prefix,
        translate: false,
        className: isShown(prefix) ? "primary" : "",
        ariaCurrent: String(isShown(prefix)),
        autofocus: isShown(prefix),
        onclick(event) {
          if (!navigator.onLine && !isShown(prefix)) return refuseOffline(event);
          adopt(prefix, true);
          preferences.set("language", prefix);
        },
      },
      ownName(prefix),
    ),
  );
  const list = make("div", { className: "stack" }, ...buttons);
  list.style.gridTemplateColumns = "repeat(auto-fit, minmax(7rem, 1fr))";
  const note = gettext(
    "The translations are machine-made. To correct one, send better words to whoever runs this site, or follow docs/languages.md in the site's source.",
  );
  const title = gettext("Language");
  const form = make(
    "form",
    { method: "dialog", className: "stack" },
    make("h2", {}, title),
    list,
    trouble,
    make("p", { className: "muted small" }, note),
    make("button", {}, gettext("Close")),
  );
  const dialog = make("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, form);
  document.body.append(dialog);
  dialog.showModal();
}
