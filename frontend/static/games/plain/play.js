/** Plays a game that has no page of its own, from its definition, its rules and its drawing. */

import { fillForm, onClick, oneAtATime, part, readForm, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { newHeader } from "../../rules/definitions.js";
import { ReplayError } from "../../rules/game.js";
import { readTable, tableName } from "../../rules/tables.js";
import { catchUpAfterSleep, rejoin } from "../../shell/real-time.js";
import { Session } from "../../shell/session.js";
import { saves } from "../../store/device.js";

/**
 * @import { Game } from "../../rules/game.js"
 * @import { GamePage } from "../../shell/game-page.js"
 * @typedef {Awaited<ReturnType<typeof import("../../shell/games.js").loadGame>>} Loaded
 */

const loadDealer = () => import("../../shell/new-game.js").catch(() => null);

/** It goes with plain-game.html. The clock never stops, so a reload leaves a game ranked. */
export class PlainPlay {
  #page;
  #game;
  #menu;

  /**
   * @param {GamePage<Game>} page
   * @param {Loaded} game
   */
  constructor(page, game) {
    this.#page = page;
    this.#game = game;
    this.#menu = part(page.element, "menu", HTMLFormElement);
    const start = oneAtATime(page.element, () => this.#start());
    this.#menu.addEventListener("submit", (event) => {
      event.preventDefault();
      start();
    });
    // A hand on the page means that a game is about to be wanted.
    for (const type of ["pointerdown", "keydown"]) page.element.addEventListener(type, loadDealer);
    this.#menu.addEventListener("change", () => page.showBest(this.#chosenTable));
    onClick(part(page.element, "again"), start);
    onClick(part(page.element, "to-menu"), () => this.#showMenu());
    page.opened.listen(catchUpAfterSleep);
    page.resultShown.listen(({ facts }) => page.showBest(facts.table));
    page.saved.offerInMenu(this.#slot);
    saves.replaced.listen((slot) => slot === this.#slot && this.#resume());
  }

  /** A table's link names its options, which the saved game may not have. It asks only once. */
  begin() {
    const { definition, Rules, drawing, backdrop } = this.#game;
    if (backdrop)
      this.#page.showBackdrop(
        Rules,
        { ...newHeader(definition.name, backdrop), moves: [] },
        drawing,
      );
    const asked = Object.fromEntries(new URLSearchParams(location.search));
    if (!Object.keys(readForm(this.#menu)).some((option) => option in asked)) return this.#resume();
    this.#choose(asked);
    history.replaceState(null, "", location.pathname);
    return this.#showMenu();
  }

  get #slot() {
    return this.#game.definition.name;
  }

  get #chosenTable() {
    return tableName({ game: this.#game.definition.name, options: readForm(this.#menu) });
  }

  /** @param {Record<string, unknown>} options */
  #choose(options) {
    const texts = Object.entries(options).map(([option, choice]) => [option, `${choice}`]);
    fillForm(this.#menu, Object.fromEntries(texts));
  }

  #showMenu() {
    this.#page.session?.close();
    this.#page.showBest(this.#chosenTable);
    this.#page.cards.show("menu");
  }

  async #start() {
    const table = this.#chosenTable;
    const key = readTable(table);
    if (!table || !key) return this.#refuse(gettext("Those choices do not go together."));
    const { game, options } = key;
    const dealer = await loadDealer();
    if (!dealer)
      return this.#refuse(gettext("This could not be loaded. Check your connection and reload."));
    try {
      const dealHere = async () => ({
        game,
        ...this.#dealHere({ ...options, seed: dealer.randomSeed() }),
      });
      const save = await dealer.newGame(this.#page, { game, ...options }, table, dealHere);
      const session = new Session(this.#slot, this.#game.Rules, save);
      session.begin();
      this.#open(session);
      this.#page.grid.focus();
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      this.#refuse(error.message);
    }
  }

  /** @param {{seed: number}} order the options and a seed */
  #dealHere(order) {
    const { definition, deal } = this.#game;
    if (!definition.can.offline)
      throw new ReplayError(gettext("Only the server can deal this game, and it did not."));
    return deal ? deal(order) : order;
  }

  /** @param {string} why */
  #refuse(why) {
    setText(part(this.#menu, "menu-news"), why);
    this.#showMenu();
  }

  async #resume() {
    const session = Session.resume(this.#slot, this.#game.Rules);
    if (!session) return this.#showMenu();
    this.#choose(readTable(session.facts.table)?.options ?? {});
    this.#open(session);
    if (!session.match.game.over) await rejoin(session);
  }

  /** @param {Session<Game>} session */
  #open(session) {
    this.#page.cards.show(null);
    this.#page.showBest(session.facts.table);
    this.#page.open(session, this.#game.drawing);
  }
}
