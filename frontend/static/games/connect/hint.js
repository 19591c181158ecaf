import { describePlace } from "../../board/words.js";
import { drawHint } from "../../draw/connect.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { connectHint } from "../../rules/connect-hint.js";
import { addNoteWords } from "../../shell/notes.js";

/**
 * @import { Connect } from "../../rules/connect.js"
 * @import { GamePage } from "../../shell/game-page.js"
 */

const HINTED = { code: "hint-on-puzzle" };

addNoteWords({
  [HINTED.code]: () => gettext("A hint was used, so this puzzle does not count for your best."),
});

/** Marks one tile with the number of turns that it needs, until it has had them. */
export class Hint {
  /** @type {{cell: number, turns: number} | null} */
  #mark = null;

  /** @param {GamePage<Connect>} page */
  constructor(page) {
    this.page = page;
    page.stage.overlays.push(
      (painter) => this.#mark && drawHint(painter, this.#mark.cell, this.#mark.turns),
    );
    page.cleared.listen(() => {
      this.#mark = null;
    });
    page.opened.listen((session) => {
      if (session.match.game.hinted) session.facts.note = HINTED;
      page.showNote();
    });
  }

  give() {
    const { session, stage } = this.page;
    if (!session || session.match.game.over) return;
    const { game } = session.match;
    if (!game.hinted) this.page.play("hint");
    this.#mark = connectHint(game.board, game.tiles);
    session.facts.note = HINTED;
    this.#tell();
    stage.redraw();
  }

  /** @param {number} cell one that has just been turned */
  countTurn(cell) {
    if (this.#mark?.cell !== cell) return;
    this.#mark.turns--;
    this.#tell();
  }

  drop() {
    this.#mark = null;
    this.page.showNote();
  }

  #tell() {
    const layout = this.page.stage.layout;
    if (!this.#mark?.turns || !layout) return this.drop();
    this.page.showNote(
      ngettext(
        "Hint: {place} needs {count} turn. A hint was used, so this puzzle does not count for your best.",
        "Hint: {place} needs {count} turns. A hint was used, so this puzzle does not count for your best.",
        this.#mark.turns,
        { place: describePlace(layout, this.#mark.cell) },
      ),
    );
  }
}
