import { make } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";

/**
 * Says once that a sign-up's mail has been sent.
 * @param {HTMLElement} content which the notice is put before
 */
export function tellOfMail(content) {
  // biome-ignore lint/suspicious/noDocumentCookie: older browsers have no Cookie Store.
  document.cookie = "mailed=; max-age=0; path=/";
  const news = gettext(
    "A link is on its way to your email address. Open it to verify the address.",
  );
  const dismiss = make(
    "button",
    { className: "quiet", onclick: () => notice.remove() },
    gettext("Dismiss"),
  );
  const notice = make("p", { className: "notice mailed", role: "status" }, news, dismiss);
  content.before(notice);
}
