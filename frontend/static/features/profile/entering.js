/** The buttons with which a verified game in the history is entered, or withdrawn. */

import { make } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/messages.js";
import { EntryDialog, withdrawEntry } from "../../shell/entry/dialog.js";
import { namePlayed } from "./rows.js";

export class HistoryEntries {
  /**
   * @param {{run: string, entered: boolean}[]} verified the player's runs, as the server lists them
   * @param {HTMLDialogElement} dialog
   */
  constructor(verified, dialog) {
    this.entered = new Map(verified.map(({ run, entered }) => [run, entered]));
    this.dialog = new EntryDialog(dialog);
  }

  /**
   * Adds a button to a game's row, if the game can be on a table.
   * @param {HTMLTableRowElement} row
   * @param {import("../../store/records.js").Played} played
   */
  equip(row, played) {
    const run = played.run ?? played.id;
    if (!this.entered.has(run)) return row;
    const button = make("button", { className: "small" });
    const news = make("p", { className: "muted small", role: "status" });
    const game = namePlayed(played);
    const show = () => {
      const entered = this.entered.get(run);
      button.textContent = entered ? gettext("Withdraw") : pgettext("a table", "Enter");
      button.ariaLabel = entered
        ? gettext("Withdraw {title}, {when}", game)
        : gettext("Enter {title}, {when}", game);
    };
    button.onclick = async () => {
      news.textContent = await (this.entered.get(run) ? this.#withdraw(run) : this.#enter(run));
      show();
    };
    show();
    row.cells[0].append(news);
    row.cells[row.cells.length - 1].append(button);
    return row;
  }

  /** @param {string} run */
  async #enter(run) {
    const entered = await this.dialog.enter(run);
    if (!entered) return "";
    this.entered.set(run, true);
    // Translators: The game was put on the leaderboard.
    return entered.review?.notice ?? gettext("Entered.");
  }

  /** @param {string} run */
  async #withdraw(run) {
    const answer = await withdrawEntry(run);
    if (!answer?.ok) return answer?.body.error ?? "";
    this.entered.set(run, false);
    return gettext("Withdrawn.");
  }
}
