import { part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";

/**
 * Passes a text on: by a phone's share sheet, else by the clipboard, else for copying by hand.
 * @param {HTMLElement} card
 * @param {string} text
 */
export async function share(card, text) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) await navigator.share({ text });
    else {
      await navigator.clipboard.writeText(text);
      setText(part(card, "share-news"), gettext("Copied"));
    }
  } catch (error) {
    // The player closed the share sheet.
    if (error instanceof Error && error.name === "AbortError") return;
    const field = Object.assign(part(card, "share-text", HTMLTextAreaElement), { value: text });
    field.hidden = false;
    field.focus();
    field.select();
  }
}
