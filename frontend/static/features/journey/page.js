import { PipesPage } from "../../games/pipes/page.js";
import { part, setText } from "../../lib/dom.js";
import { formatNumber, gettext, ngettext } from "../../lib/messages.js";
import { starsWon } from "./levels.js";
import { drawStars } from "./stars.js";
import { describeStars, nameLevel, TITLES } from "./words.js";

/**
 * @import { Puzzle } from "../../games/pipes/page.js"
 * @import { Level } from "./levels.js"
 */

/** The page on which levels are played. It goes with the template journey/level.html. */
export class JourneyPage extends PipesPage {
  /** The one on the board. @type {Level | null} */
  level = null;
  hintWarning = [
    gettext("Give up a star for a hint?"),
    gettext("One star is for taking no hint. You can play the level again to win it."),
  ];

  /** @param {HTMLElement} element */
  constructor(element) {
    super(element);
    const { summarise } = this.wording;
    this.wording = {
      ...this.wording,
      summarise: (/** @type {Puzzle} */ game) => this.#withStars(summarise(game)),
    };
    this.changed.listen(() => this.#showFigures());
    this.resultShown.listen(() => this.#showAwards());
  }

  /** @type {(title: string, news: string, button: string, start: () => void) => void} */
  showMenu(title, news, button, start) {
    const { element } = this;
    setText(part(element, "menu-title"), title);
    setText(part(element, "menu-news"), news);
    Object.assign(part(element, "start"), { textContent: button, onclick: start });
    this.cards.show("menu");
  }

  /** @type {(title: string, retry: () => void) => void} */
  offerRetry(title, retry) {
    const news = gettext("The board could not be loaded. Check your connection.");
    this.showMenu(title, news, gettext("Try again"), retry);
  }

  /** A level has stars where other games have a best. */
  showBest() {}

  /** Only Flow has a clock to hold. */
  cover() {
    if (this.level?.speed) super.cover();
  }

  /** @param {import("../../shell/result-card.js").Summary} summary */
  #withStars(summary) {
    const { level, match } = this;
    if (!level || !match || !summary.won) return { ...summary, figure: describeStars(0, 3) };
    const won = starsWon(level, match.game.outcome()).filter(Boolean).length;
    const title = gettext("Level {number} solved", { number: level.number });
    return { ...summary, title, figure: describeStars(won, 3) };
  }

  #showFigures() {
    const { level, match, element } = this;
    if (!level || !match) return;
    const { game } = match;
    element.toggleAttribute("data-lesson", Boolean(level.lesson));
    setText(part(element, "chapter"), TITLES[level.idea]);
    setText(part(element, "level"), formatNumber(level.number));
    setText(part(element, "heading"), nameLevel(level.number));
    const gaps = { turns: game.turns, par: level.par };
    setText(part(element, "turns"), gettext("{turns} / {par}", gaps));
    part(element, "countdown").hidden = !level.speed || game.over;
    // While the game lasts, the stars that it can still win.
    const won = starsWon(level, { ...game.outcome(), ...(!game.over && { status: "solved" }) });
    setText(part(element, "stars-in-words"), describeStars(won.filter(Boolean).length, 3));
    part(element, "stars").replaceChildren(drawStars(won));
  }

  #showAwards() {
    const { level, match, element } = this;
    if (!level || !match) return;
    const [solved, unaided, withinPar] = starsWon(level, match.game.outcome());
    const { par } = level;
    const words = [
      gettext("Solved"),
      unaided ? gettext("Without a hint") : gettext("With a hint"),
      withinPar
        ? ngettext("Within {count} turn", "Within {count} turns", par)
        : ngettext("Over {count} turn", "Over {count} turns", par),
    ];
    const list = part(element, "awards");
    list.hidden = !solved;
    [solved, unaided, withinPar].forEach((isWon, index) => {
      list.children[index].replaceChildren(drawStars([isWon]), words[index]);
    });
  }
}
