/** Waiting for an opponent. It goes with duel/search.html. */

import { onClick, part, say, setText } from "../../../lib/dom.js";
import { formatClock } from "../../../lib/format.js";
import { gettext } from "../../../lib/messages.js";
import { GUEST, page, request } from "../../../store/api.js";
import { fillName, rememberName } from "../name-field.js";
import { offerRecording } from "./recording.js";
import { whyUnrated } from "./words.js";

const PATH = "duels/search/";
const ASK_INTERVAL = 1000;
const OFFER_AFTER = 10_000;

export class Search {
  /** The search that is under way. @type {{isOffered: boolean} | null} */
  #present = null;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.form = part(element, "find", HTMLFormElement);
    this.field = part(element, "own-name", HTMLInputElement);
    /** Settles once the field has the name that the player goes by. */
    this.named = fillName(this.field);
    for (const name of ["name-field", "guest-note"])
      part(element, name).hidden = page.owner !== GUEST;
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.start();
    });
    onClick(part(element, "stop"), () => {
      this.#stop();
      part(element, "start").focus();
    });
    addEventListener("pagehide", () => this.#stop());
  }

  async start() {
    if (this.#present) return;
    const search = { isOffered: false };
    this.#show(search);
    part(this.element, "searching-title").focus();
    while (this.#present === search) {
      // Someone who has turned to another tab would lose a duel that they never saw.
      if (!document.hidden) await this.#ask(search);
      await new Promise((resolve) => setTimeout(resolve, ASK_INTERVAL));
    }
  }

  /** @param {{isOffered: boolean}} search */
  async #ask(search) {
    const { element, field } = this;
    const name = field.value.trim();
    const { ok, status, body } = await request("PUT", PATH, name ? { name } : {});
    if (this.#present !== search) {
      // This request may have reached the server after the one that stopped the search.
      if (!this.#present) request("DELETE", PATH, {});
      return;
    }
    if (status >= 400 && status < 500 && status !== 429) return this.#refuse(body.error);
    setText(part(element, "search-news"), ok ? whyUnrated(body.unrated) : body.error);
    if (!ok) return;
    rememberName(name);
    if (body.code) return this.#go(body.code);
    setText(part(element, "waited"), formatClock(body.waited));
    if (body.waited >= OFFER_AFTER && !search.isOffered) {
      search.isOffered = await offerRecording(part(element, "offer"));
      part(element, "offer").hidden = !search.isOffered || this.#present !== search;
    }
  }

  /** @param {string} code */
  #go(code) {
    say(gettext("Opponent found"));
    // Leaving the page must not call this duel off, and Back must find the form again.
    this.#present = null;
    addEventListener("pageshow", () => location.reload());
    location.assign(`/room/${code}/`);
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.#stop();
    setText(part(this.form, "error"), reason);
    (page.owner === GUEST ? this.field : part(this.form, "start")).focus();
  }

  #stop() {
    if (!this.#present) return;
    this.#show(null);
    // With a body, the request outlives the page.
    request("DELETE", PATH, {});
  }

  /** @param {{isOffered: boolean} | null} search */
  #show(search) {
    const { element, form } = this;
    this.#present = search;
    form.hidden = Boolean(search);
    part(element, "searching").hidden = !search;
    part(element, "offer").hidden = true;
    setText(part(form, "error"), "");
    setText(part(element, "waited"), formatClock(0));
  }
}
