/** The dialog behind "Challenge a friend". It is made here, so that no game's page carries it. */

import { make, oneAtATime, setText } from "../../../lib/dom.js";
import { gettext } from "../../../lib/messages.js";
import { isSecret, pageOfTable } from "../../../rules/tables.js";
import { findGame } from "../../../shell/replays/source.js";
import { GUEST, page, request } from "../../../store/api.js";
import { outbox } from "../../../store/device.js";
import { offerLink } from "../invite.js";
import { fillName, rememberName } from "../name-field.js";

/** @import { Watched } from "../../../shell/replays/source.js" */

/** @type {<E extends HTMLElement>(name: string, element: E) => E} */
function asPart(name, element) {
  element.dataset.part = name;
  return element;
}

/** @param {string} path */
function makeLinkPanel(path) {
  const value = location.origin + path;
  const field = make("input", { value, readOnly: true, ariaLabel: gettext("Link") });
  const copy = make("button", { className: "primary" }, gettext("Copy link"));
  const send = make("button", {}, gettext("Send…"));
  const panel = make(
    "div",
    { className: "stack" },
    asPart("link", field),
    make("div", { className: "row actions" }, asPart("link-copy", copy), asPart("link-send", send)),
    asPart("link-news", make("p", { className: "small", role: "status" })),
  );
  offerLink(panel);
  return { panel, copy };
}

class SendingDialog {
  #terms = make(
    "p",
    {},
    gettext("Friends get the same board and one attempt each, against your ghost."),
  );
  #step = make("div", { className: "stack" });
  #trouble = make("p", { className: "error small", role: "alert", id: "challenge-trouble" });

  /** @param {string} id of the game */
  constructor(id) {
    this.id = id;
    const title = gettext("Challenge a friend");
    const close = make("button", { onclick: () => this.dialog.close() }, gettext("Close"));
    const parts = [make("h2", {}, title), this.#terms, this.#step, this.#trouble, close];
    const contents = make("div", { className: "stack" }, ...parts);
    this.dialog = make("dialog", { ariaLabel: title }, contents);
    this.dialog.addEventListener("close", () => this.dialog.remove());
  }

  async open() {
    document.body.append(this.dialog);
    this.dialog.showModal();
    const game = await this.#find();
    if (!game) return;
    if (game.secret && !game.local) this.#offerSeries(game);
    else if (page.owner === GUEST || !(await this.#send(game, ""))) this.#askName(game);
  }

  async #find() {
    // The last moves may still be on their way.
    await outbox.flush();
    const [id, packed = ""] = this.id.split("#");
    const game = await findGame(id, packed);
    if (!("trouble" in game)) return game;
    setText(this.#trouble, gettext("This game could not be found. Check your connection."));
    return null;
  }

  /** @param {Watched} game */
  #askName(game) {
    const field = make("input", { translate: false, enterKeyHint: "go" });
    field.setAttribute("autocomplete", "nickname");
    field.setAttribute("aria-describedby", this.#trouble.id);
    const form = make(
      "form",
      { className: "stack" },
      make("label", { className: "field" }, gettext("Your name"), field),
      make("button", { className: "primary" }, gettext("Get the link")),
    );
    const send = oneAtATime(form, async () => {
      await outbox.flush();
      if (!(await this.#send(game, field.value.trim()))) field.focus();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      send();
    });
    this.#step.replaceChildren(form);
    fillName(field);
    field.focus();
  }

  /** Says whether there is now a link. @type {(game: Watched, name: string) => Promise<boolean>} */
  async #send(game, name) {
    const sent = game.local ? { replay: game.replay } : { run: game.id };
    const { ok, body } = await request("POST", "challenges/", { ...sent, ...(name && { name }) });
    const isOpenSeries = body.code === "secret" && isSecret(game.table);
    setText(this.#trouble, ok || isOpenSeries ? "" : body.error);
    if (isOpenSeries) this.#offerSeries(game);
    if (!ok) return isOpenSeries;
    rememberName(name);
    const href = `/challenge/${body.code}/`;
    this.#offer(href);
    this.#step.append(make("a", { className: "button", href }, gettext("See the standings")));
    return true;
  }

  /** An open daily is a challenge already, and a copy of it would be a free look. @param {Watched} game */
  #offerSeries({ table }) {
    const terms = gettext(
      "This board is still open to everyone, so send its own link: one attempt each, for a rank. Once it has closed, friends can play it against your ghost.",
    );
    setText(this.#terms, terms);
    this.#offer(pageOfTable(table ?? "").split("?")[0]);
  }

  /** @param {string} path */
  #offer(path) {
    const { panel, copy } = makeLinkPanel(path);
    this.#step.replaceChildren(panel);
    copy.focus();
  }
}

/** @type {SendingDialog | undefined} */
let latest;

/** @param {string} id of one of the player's finished games, or `link#` and one that is packed */
export function challengeFriend(id) {
  // A double click gets here twice while this module is loading.
  if (latest?.dialog.open) return;
  latest = new SendingDialog(id);
  latest.open();
}
