import { part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { request } from "../../store/api.js";

/**
 * An account's switch for its public page. It goes with parts/public-page.html.
 * @param {HTMLElement} element
 */
export async function offerPublicPage(element) {
  const box = part(element, "page-on", HTMLInputElement);
  const news = part(element, "page-news");

  /** @param {{public: boolean, address: string | null}} page */
  function show({ public: isOn, address }) {
    box.checked = isOn;
    Object.assign(part(element, "page-link"), { href: address ?? "/", hidden: !address });
  }

  // In turn, so that the last click is the one that stands.
  let sent = Promise.resolve();
  box.addEventListener("change", () => {
    const isOn = box.checked;
    sent = sent.then(async () => {
      const { ok, body } = await request("PUT", "me/page/", { public: isOn });
      news.className = ok ? "" : "error";
      setText(news, ok ? gettext("Saved.") : body.error);
      if (ok) show(body);
      else box.checked = !isOn;
    });
  });

  const { ok, body } = await request("GET", "me/page/");
  if (ok) show(body);
  element.hidden = !ok;
}
