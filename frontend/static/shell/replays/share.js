/** The dialog of parts/share.html: make a game public, copy its link, make it private again. */

import { byId, onClick, setText } from "../../lib/dom.js";
import { request } from "../../store/api.js";
import { outbox } from "../../store/device.js";
import { packReplay } from "./link.js";
import { addressesOf } from "./source.js";

/** @import { Watched } from "./source.js" */

/** @param {Watched} game */
function termsOf({ local, shared, secret, entry, mine }) {
  if (local && secret) return "This may still be today's board, so it cannot be sent yet.";
  if (local) return "The link holds the whole game. Anyone who has it can watch it and race it.";
  if (!shared)
    return "This game is private. Share it, and anyone with the link can watch and race it.";
  if (secret) return "The link opens for others when the day has closed, so it spoils nothing.";
  const reach = "Anyone with the link can watch it and race it, with no account.";
  return entry && mine ? `This game is public because you entered it. ${reach}` : reach;
}

/**
 * Makes every button with `data-share` open the dialog for the page's game.
 * @param {Watched} subject
 * @param {"watch" | "race"} purpose
 * @returns {(game: Watched) => void} opens it for another game
 */
export function offerSharing(subject, purpose) {
  let game = subject;
  const dialog = byId("share-dialog", HTMLDialogElement);
  const field = byId("share-link", HTMLInputElement);

  async function show() {
    const isOpen = Boolean(game.local ? !game.secret : game.shared);
    const packed = game.local ? await packReplay(game.replay) : "";
    field.value = isOpen ? location.origin + addressesOf(game, packed)[purpose] : "";
    setText("share-terms", termsOf(game));
    setText("share-news", "");
    byId("share-open").hidden = !isOpen;
    byId("share-start").hidden = isOpen || Boolean(game.local);
    byId("share-stop").hidden = !(game.mine && game.shared && !game.entry);
    if (!dialog.open) dialog.showModal();
    byId(isOpen ? "share-copy" : "share-start").focus();
  }

  /** @param {"PUT" | "DELETE"} method */
  async function change(method) {
    await outbox.flush();
    const { ok, body } = await request(method, `runs/${game.id}/share/`);
    if (!ok) return setText("share-news", body.error);
    Object.assign(game, body);
    await show();
    setText("share-news", body.shared ? "Shared." : "It is private again, and the link is closed.");
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(field.value);
      setText("share-news", "Link copied.");
    } catch {
      // There is no clipboard on plain HTTP, and the browser may refuse it anywhere.
      field.focus();
      field.select();
      setText("share-news", "The link is selected. Copy it from there.");
    }
  }

  /** @param {Watched} offered */
  function open(offered) {
    game = offered;
    show();
  }

  for (const button of document.querySelectorAll("[data-share]"))
    button.addEventListener("click", () => open(subject));
  onClick("share-start", () => change("PUT"));
  onClick("share-stop", () => change("DELETE"));
  onClick("share-copy", copy);
  byId("share-send").hidden = !navigator.share;
  // Closing the system's sheet rejects the promise.
  onClick("share-send", () => navigator.share({ url: field.value }).catch(() => {}));
  return open;
}
