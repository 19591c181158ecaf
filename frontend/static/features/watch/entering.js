/** The buttons with which a run's own player enters it, or takes it off the tables. */

import { make } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { EntryDialog, withdrawEntry } from "../../shell/entry/dialog.js";

/**
 * @param {HTMLElement} place
 * @param {HTMLDialogElement} dialog
 * @param {import("../../shell/replays/source.js").Watched} game kept up to date
 * @param {() => void} changed
 */
export function offerEntering(place, dialog, game, changed) {
  const entering = new EntryDialog(dialog);
  const [toggle, rename] = [make("button"), make("button", {}, gettext("Change name"))];
  const news = make("p", { role: "status" });

  function show() {
    toggle.textContent = game.entry ? gettext("Withdraw entry") : gettext("Enter score");
    toggle.className = game.entry ? "" : "primary";
    rename.hidden = !game.rank_basis?.name_held;
  }

  /** @type {(run: object, sentence: string) => void} */
  function take(run, sentence) {
    Object.assign(game, run);
    news.textContent = sentence;
    show();
    changed();
    toggle.focus();
  }

  async function enter() {
    const run = await entering.enter(game.id);
    if (run) take(run, gettext("Your game is entered."));
  }

  async function withdraw() {
    const answer = await withdrawEntry(game.id);
    if (answer?.ok) take(answer.body, gettext("Your entry is withdrawn, and the game is private."));
    else if (answer) news.textContent = answer.body.error;
  }

  toggle.onclick = () => (game.entry ? withdraw() : enter());
  rename.onclick = enter;
  place.replaceChildren(toggle, rename, news);
  show();
}
