import { prepareBoard } from "../../board/layouts.js";
import pipesDrawing from "../../draw/pipes.js";
import { onClick, oneAtATime, part } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { Flow } from "../../rules/flow.js";
import { Pipes } from "../../rules/pipes.js";
import { Session } from "../../shell/session.js";
import { preferences, saves } from "../../store/device.js";
import { PipesMenu } from "./menu.js";
import "./notes.js";

/**
 * @import { Drawing } from "../../draw/drawing.js"
 * @import { Header } from "../../rules/game.js"
 * @import { Save } from "../../store/saves.js"
 * @import { PipesPage, Puzzle } from "./page.js"
 */

const BACKDROP = { version: 1, game: "pipes", board: "5x5:89548a51caab5eaa21ea3a576", moves: [] };

/** @type {(slot: string) => new (header: Header) => Puzzle} */
const rulesOf = (slot) => (slot === "flow" ? Flow : Pipes);

/** Moves the player between the menu and the games of Classic, Wrap, Flow and Custom. */
export class Modes {
  /** By slot, those that are fetched only when needed. @type {Record<string, Drawing<any>>} */
  #drawings = {};

  /** @param {PipesPage} page */
  constructor(page) {
    this.page = page;
    this.menu = new PipesMenu(page);
    this.#watchControls();
    saves.replaced.listen(async (slot) => {
      if (slot === page.session?.slot) await this.#resume(slot);
      this.menu.update();
    });
    page.saved.picked.listen((slot) => {
      if (page.cards.current !== "menu") return;
      page.cards.show(null);
      this.#resume(slot);
    });
  }

  /**
   * Opens what the address asks for, or else the game that was played last.
   * @param {Record<string, string>} asked any of the menu's values
   */
  arrive(asked) {
    const namesTable = this.menu.follow(asked);
    this.page.showBackdrop(Pipes, BACKDROP, pipesDrawing);
    // The menu takes only its own modes, so an address cannot reach another game's slot.
    const slot = asked.mode ? this.menu.mode : preferences.get("pipes-slot", "classic");
    // A table's link asks for that table's game. The menu offers to continue any other.
    const asksForAnother = namesTable && this.menu.picker.table !== saves.read(slot)?.table;
    if (asksForAnother) this.showMenu();
    else this.#resume(slot);
  }

  showMenu() {
    this.page.session?.close();
    this.menu.showLoss(null);
    this.menu.update();
    this.page.cards.show("menu");
  }

  /**
   * Starts a new game in a slot. Its board must have been prepared.
   * @param {string} slot
   * @param {Save} save
   */
  begin(slot, save) {
    const { page } = this;
    // The game that is left keeps all the time that it has taken.
    if (page.match?.moves.length) page.session?.pause();
    saves.setAside(slot);
    const session = new Session(slot, rulesOf(slot), save);
    session.begin();
    this.#open(session);
    if (!session.match.game.over) page.carryOn();
  }

  #watchControls() {
    const { page, menu } = this;
    const start = oneAtATime(page.element, () => this.#dealChosen());
    menu.form.addEventListener("submit", (event) => {
      event.preventDefault();
      start();
    });
    menu.form.addEventListener("change", () => this.#loadDrawing(menu.mode).catch(() => {}));
    menu.form.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && page.match?.clock.running && !page.match.game.over) page.carryOn();
    });
    onClick(part(menu.form, "continue"), async () => {
      if (page.session?.slot === menu.mode || (await this.#resume(menu.mode))) page.carryOn();
    });
    onClick(part(menu.form, "see-loss"), () => page.showResult());
    onClick(part(page.element, "again"), () => {
      if (page.session) menu.chooseLike(page.session);
      start();
    });
    for (const name of ["new", "cover-new", "to-menu"])
      onClick(part(page.element, name), () => this.showMenu());
  }

  async #dealChosen() {
    const { mode } = this.menu;
    try {
      // Before the deal, from which the server counts the time.
      await this.#loadDrawing(mode);
      const save = await this.menu.deal();
      if (!save) return;
      await prepareBoard(save.replay);
      this.begin(mode, save);
    } catch (error) {
      const cause = /** @type {Error} */ (error).message;
      this.showMenu();
      this.menu.explain(gettext("No board could be dealt. {cause}", { cause }));
    }
  }

  /**
   * Shows a slot's game, covered, or else the menu. Says whether there was a game.
   * @param {string} slot
   */
  async #resume(slot) {
    try {
      const replay = saves.read(slot)?.replay;
      if (replay) await Promise.all([prepareBoard(replay), this.#loadDrawing(slot)]);
    } catch {
      this.showMenu();
      this.menu.explain(gettext("The board could not be loaded. Check your connection."));
      return false;
    }
    const session = Session.resume(slot, rulesOf(slot));
    if (!session) {
      this.showMenu();
      return false;
    }
    this.#open(session);
    this.page.cover();
    return true;
  }

  /** @param {string} slot */
  async #loadDrawing(slot) {
    if (slot === "flow") this.#drawings.flow ??= (await import("../../draw/flow.js")).default;
  }

  /** @param {Session<Puzzle>} session */
  #open(session) {
    const { page, menu } = this;
    const { slot } = session;
    if (page.session?.slot !== slot) page.session?.pause();
    menu.showLoss(null);
    page.open(session, this.#drawings[slot] ?? pipesDrawing, () => this.#conclude(session));
    preferences.set("pipes-slot", slot);
    preferences.set("lesson-offered", true);
    menu.chooseLike(session);
  }

  /**
   * Flow runs on behind the menu, and its loss must not take the menu from under a finger.
   * @param {Session<Puzzle>} session
   */
  #conclude(session) {
    const { won, detail } = this.page.wording.summarise(session.match.game);
    if (this.page.cards.current !== "menu" || won) return this.page.showResult();
    session.close();
    this.menu.update();
    this.menu.showLoss(detail);
  }
}
