import { part } from "../../lib/dom.js";
import { outbox, preferences } from "../../store/device.js";
import { EntryForm, rememberIdentity } from "./form.js";

/**
 * @import { Answer } from "../../store/api.js"
 * @import { Letter } from "../../store/outbox.js"
 */

/** Puts the run on the result card on the tables: by itself, or through the card's form. */
export class CardEntry {
  /** @type {{path: string, entered: () => void} | null} */
  #offer = null;
  /** Whether the form waits for the player. The card hides it each time that it is filled anew. */
  #isWaiting = false;
  /** The entry that the form sent last, and so still shows, as JSON. */
  #lastSent = "";

  /** @param {HTMLElement} card */
  constructor(card) {
    this.card = card;
    this.form = part(card, "entry", HTMLFormElement);
    this.always = part(card, "entry-always", HTMLInputElement);
    this.fields = new EntryForm(this.form);
    this.fields.submitted.listen((entry) => {
      this.#lastSent = JSON.stringify(entry);
      this.#send(entry);
      this.close();
      preferences.set("enter-always", this.always.checked);
      this.#offer?.entered();
    });
    outbox.answered.listen(({ letter, answer }) => this.#hear(letter, answer));
  }

  /**
   * Enters a run at once if the player has asked for that, and otherwise shows the form.
   * An entry that still waits to be sent stands.
   * @param {string} run
   * @param {boolean} justEnded if not, the player has passed it over once, so only they may enter it
   * @param {() => void} entered called when the entry is sent, and when the server has taken it
   */
  offer(run, justEnded, entered) {
    const path = `runs/${run}/entry/`;
    const isNew = path !== this.#offer?.path;
    this.#offer = { path, entered };
    this.#setWaiting(this.#isWaiting && !isNew);
    if (!isNew || outbox.letters.some((letter) => letter.path === path)) return;
    if (justEnded && preferences.get("enter-always", false)) this.#send({ automatic: true });
    else this.#open();
  }

  close() {
    if (this.form.contains(document.activeElement)) this.card.focus();
    this.#setWaiting(false);
  }

  #open() {
    this.always.checked = preferences.get("enter-always", true);
    this.#setWaiting(true);
    return this.fields.fill();
  }

  /** @param {boolean} waiting */
  #setWaiting(waiting) {
    this.#isWaiting = waiting;
    this.form.hidden = !waiting;
  }

  /** @param {object} body */
  #send(body) {
    // Through the outbox, so that it arrives after the last moves, and even if the page is closed.
    if (this.#offer) outbox.post({ method: "PUT", path: this.#offer.path, body });
    outbox.flush();
  }

  /** @type {(letter: Letter, answer: Answer) => Promise<void>} */
  async #hear({ path, body: sent }, { ok, body }) {
    if (path !== this.#offer?.path) return;
    if (ok) {
      rememberIdentity(sent);
      this.#offer.entered();
    } else if (JSON.stringify(sent) === this.#lastSent) {
      this.#setWaiting(true);
      this.fields.refuse(body).focus();
    } else {
      // The focus stays where it is, as the player's next Enter is meant for "Play again".
      await this.#open();
      if (sent.name) this.fields.name.value = sent.name;
      if (path === this.#offer.path && body.code !== "required") this.fields.refuse(body);
    }
  }
}
