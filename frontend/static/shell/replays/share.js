import { onClick, part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { Signal } from "../../lib/signal.js";
import { request } from "../../store/api.js";
import { outbox } from "../../store/device.js";
import { packReplay } from "./link.js";
import { addressesOf } from "./source.js";

/** @import { Watched } from "./source.js" */

/** @param {Watched} game */
function termsOf({ local, shared, secret, entry, mine }) {
  if (local && secret) return gettext("This may still be today's board, so it cannot be sent yet.");
  if (local)
    return gettext("The link holds the whole game. Anyone who has it can watch it and race it.");
  if (!shared)
    return gettext(
      "This game is private. Share it, and anyone with the link can watch and race it.",
    );
  if (secret)
    return gettext(
      "The link opens for others when its day or week has closed, so it spoils nothing.",
    );
  return entry && mine
    ? gettext(
        "This game is public because you entered it. Anyone with the link can watch it and race it, with no account.",
      )
    : gettext("Anyone with the link can watch it and race it, with no account.");
}

/** Makes a game public, copies its link, and makes it private again. It goes with parts/share.html. */
export class ShareDialog {
  /** Sent when a game has been shared or made private. */
  changed = new Signal();
  /** @type {Watched | null} */
  #game = null;
  #link = "";

  /**
   * @param {HTMLDialogElement} dialog
   * @param {"watch" | "race"} purpose where the link leads
   */
  constructor(dialog, purpose) {
    this.dialog = dialog;
    this.purpose = purpose;
    onClick(part(dialog, "share-start"), () => this.#change("PUT"));
    onClick(part(dialog, "share-stop"), () => this.#change("DELETE"));
    onClick(part(dialog, "share-copy"), () => this.#copy());
    const send = part(dialog, "share-send");
    send.hidden = !navigator.share;
    // Closing the system's sheet rejects the promise.
    onClick(send, () => navigator.share({ url: this.#link }).catch(() => {}));
  }

  /** @param {Watched} game kept up to date */
  async open(game) {
    const { dialog } = this;
    this.#game = game;
    const isOpen = Boolean(game.local ? !game.secret : game.shared);
    const packed = game.local ? await packReplay(game.replay) : "";
    this.#link = isOpen ? location.origin + addressesOf({ ...game, packed })[this.purpose] : "";
    part(dialog, "share-link", HTMLInputElement).value = this.#link;
    setText(part(dialog, "share-terms"), termsOf(game));
    this.#tell("");
    part(dialog, "share-open").hidden = !isOpen;
    part(dialog, "share-start").hidden = isOpen || Boolean(game.local);
    part(dialog, "share-stop").hidden = !(game.mine && game.shared && !game.entry);
    if (!dialog.open) dialog.showModal();
    part(dialog, isOpen ? "share-copy" : "share-start").focus();
  }

  /** @param {"PUT" | "DELETE"} method */
  async #change(method) {
    const game = this.#game;
    if (!game) return;
    await outbox.flush();
    const { ok, body } = await request(method, `runs/${game.id}/share/`);
    if (!ok) return this.#tell(body.error);
    await this.open(Object.assign(game, body));
    this.#tell(
      body.shared ? gettext("Shared.") : gettext("It is private again, and the link is closed."),
    );
    this.changed.send();
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#link);
      this.#tell(gettext("Link copied."));
    } catch {
      // There is no clipboard on plain HTTP, and the browser may refuse it anywhere.
      const field = part(this.dialog, "share-link", HTMLInputElement);
      field.focus();
      field.select();
      this.#tell(gettext("The link is selected. Copy it from there."));
    }
  }

  /** @param {string} news */
  #tell(news) {
    setText(part(this.dialog, "share-news"), news);
  }
}
