import { onClick, part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";

/**
 * Copies or sends the link in an element's field.
 * @param {HTMLElement} element with the parts `link`, `link-copy`, `link-send` and `link-news`
 */
export function offerLink(element) {
  const field = part(element, "link", HTMLInputElement);
  const [send, news] = [part(element, "link-send"), part(element, "link-news")];
  send.hidden = !navigator.share;
  // Closing the system's sheet rejects the promise.
  onClick(send, () => navigator.share({ url: field.value }).catch(() => {}));
  onClick(part(element, "link-copy"), async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      setText(news, gettext("Link copied."));
    } catch {
      // There is no clipboard on plain HTTP, and the browser may refuse it anywhere.
      field.focus();
      field.select();
      setText(news, gettext("The link is selected. Copy it from there."));
    }
  });
}
