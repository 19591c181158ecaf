import { part, setText } from "../lib/dom.js";
import { gettext } from "../lib/messages.js";
import { definitionOf } from "../rules/definitions.js";
import { records } from "../store/device.js";
import { noteWords } from "./notes.js";

/**
 * @import { Session } from "./session.js"
 * @import { Standing } from "./standing.js"
 *
 * @typedef {object} Summary what the result card says
 * @property {string} title
 * @property {string} figure
 * @property {string} detail
 * @property {boolean} won
 * @property {number} [cell] one that the card should not hide
 */

/** The card that says how a game ended. It goes with parts/result.html. */
export class ResultCard {
  /** @type {Standing | undefined} */
  #standing;
  /** The status line's sentence, while it holds nothing else. @type {Node | string | null} */
  #told = null;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * @param {Session} session
   * @param {Summary} summary
   * @param {"start" | "end"} side of the board, on which the card lies
   */
  fill({ facts, match, slot, isBest }, { title, figure, detail }, side) {
    const { element } = this;
    setText(part(element, "result-title"), title);
    setText(part(element, "result-figure"), figure);
    setText(part(element, "result-detail"), detail);
    this.tell(facts.run ? gettext("Checking…") : noteWords(facts.note));
    part(element, "result-best").hidden = !isBest;
    part(element, "entry").hidden = true;
    const id = facts.run ?? records.idOf(facts.id, match.game.outcome());
    Object.assign(part(element, "watch"), { href: `/runs/${id}/`, hidden: !slot });
    Object.assign(part(element, "challenge"), { value: id, hidden: !slot });
    const isCoached = match.game.status === "solved" && definitionOf(match.header.game)?.coached;
    Object.assign(part(element, "coach"), { value: id, hidden: !(slot && isCoached) });
    element.dataset.side = side;
  }

  /**
   * Writes the status line. A sentence that it has already is not read out again.
   * @param {...(Node | string)} news
   */
  tell(...news) {
    const sentence = news.length === 1 ? news[0] : null;
    if (!sentence || sentence !== this.#told)
      part(this.element, "standing").replaceChildren(...news);
    this.#told = sentence;
  }

  /** @param {number} time for which only "Play again" is to be seen, in milliseconds */
  veil(time) {
    this.element.classList.add("veiled");
    setTimeout(() => this.element.classList.remove("veiled"), time);
  }

  /** Fetches what a run's result will need, while the server is known to be in reach. */
  prepare() {
    import("./standing.js").then(({ prepare }) => prepare()).catch(() => {});
  }

  /**
   * Shows the server's news of a run, until it has a rank or a reason for none.
   * @param {Parameters<Standing["follow"]>} run
   */
  async followStanding(...run) {
    const loaded = await import("./standing.js").catch(() => null);
    if (!loaded) {
      return this.tell(
        gettext(
          "Your game is saved, and will be checked when you are online. It may not rank if it arrives late.",
        ),
      );
    }
    this.#standing ??= new loaded.Standing(this);
    this.#standing.follow(...run);
  }
}
