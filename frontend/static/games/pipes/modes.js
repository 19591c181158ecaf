import { prepareBoard } from "../../board/layouts.js";
import pipesDrawing from "../../draw/pipes.js";
import { isElsewhere, keyName, onClick, oneAtATime, part } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { Pipes } from "../../rules/pipes.js";
import { preferences, saves } from "../../store/device.js";
import { PipesMenu } from "./menu.js";
import { knowFlow } from "./page.js";

/**
 * @import { Drawing } from "../../draw/drawing.js"
 * @import { Header } from "../../rules/game.js"
 * @import { Session } from "../../shell/session.js"
 * @import { Save } from "../../store/saves.js"
 * @import { PipesPage, Puzzle } from "./page.js"
 * @typedef {{Rules: new (header: Header) => Puzzle, drawing: Drawing<any>}} Kit
 */

const BACKDROP = { version: 1, game: "pipes", board: "5x5:89548a51caab5eaa21ea3a576", moves: [] };

/**
 * What a slot's games need, and the menu does not.
 * @param {string} slot
 */
async function loadKit(slot) {
  const [{ Session }, flow] = await Promise.all([
    import("../../shell/session.js"),
    slot === "flow" ? loadFlow() : null,
    slot === "custom" && import("./notes.js"),
    // The menu's dealer, fetched alongside the rest.
    import("../../shell/new-game.js"),
  ]);
  /** @type {Kit} */
  const kit = flow ?? { Rules: Pipes, drawing: pipesDrawing };
  return { Session, ...kit };
}

async function loadFlow() {
  const [water, rules, drawing] = await Promise.all([
    import("../flow/water.js"),
    import("../../rules/flow.js"),
    import("../../draw/flow.js"),
  ]);
  knowFlow(water);
  return { Rules: rules.Flow, drawing: drawing.default };
}

/** Moves the player between the menu and the games of Classic, Wrap, Flow and Custom. */
export class Modes {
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
   * Starts a new game in a slot, or says in the menu why it could not.
   * @param {string} slot
   * @param {() => Promise<Save | null> | Save} deal gives null if the player thinks better of it
   */
  async begin(slot, deal) {
    const { page } = this;
    try {
      // Before the deal, from which the server counts the time.
      const { Session, Rules, drawing } = await loadKit(slot);
      const save = await deal();
      if (!save) return;
      await prepareBoard(save.replay);
      // The game that is left keeps all the time that it has taken.
      if (page.match?.moves.length) page.session?.pause();
      saves.setAside(slot);
      this.#keepResultInView();
      const session = new Session(slot, Rules, save);
      session.begin();
      this.#open(session, drawing);
      if (!session.match.game.over) page.carryOn();
    } catch (error) {
      const cause = /** @type {Error} */ (error).message;
      this.showMenu();
      this.menu.explain(gettext("No board could be dealt. {cause}", { cause }));
    }
  }

  #watchControls() {
    const { page, menu } = this;
    const start = oneAtATime(page.element, () => this.begin(menu.mode, () => menu.deal()));
    menu.form.addEventListener("submit", (event) => {
      event.preventDefault();
      start();
    });
    // A hand on the menu means that a game is about to be wanted.
    for (const type of ["pointerdown", "keydown", "change"])
      menu.form.addEventListener(type, () => loadKit(menu.mode).catch(() => {}));
    menu.form.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && page.match?.clock.running && !page.match.game.over) page.carryOn();
    });
    onClick(part(menu.form, "continue"), async () => {
      if (page.session?.slot === menu.mode || (await this.#resume(menu.mode))) page.carryOn();
    });
    onClick(part(menu.form, "see-loss"), () => page.showResult());
    const again = () => {
      if (page.session) menu.chooseLike(page.session);
      start();
    };
    onClick(part(page.element, "again"), again);
    page.element.addEventListener("keydown", (event) => {
      if (keyName(event) !== "n" || event.repeat || isElsewhere(event) || page.isTeaching) return;
      if (page.cards.current === "menu") menu.form.requestSubmit();
      else again();
    });
    for (const name of ["new", "cover-new", "to-menu"])
      onClick(part(page.element, name), () => this.showMenu());
  }

  /**
   * Shows a slot's game, covered, or else the menu. Says whether there was a game.
   * @param {string} slot
   */
  async #resume(slot) {
    const replay = saves.read(slot)?.replay;
    const loading = replay && Promise.all([loadKit(slot), prepareBoard(replay)]);
    const [kit] = loading ? await loading.catch(() => []) : [];
    const session = kit?.Session.resume(slot, kit.Rules);
    if (!kit || !session) {
      this.showMenu();
      if (replay && !kit)
        this.menu.explain(gettext("The board could not be loaded. Check your connection."));
      return false;
    }
    this.#open(session, kit.drawing);
    this.page.cover();
    return true;
  }

  /** If the game that is being left has ended, its result goes under the next board. */
  async #keepResultInView() {
    const { session, wording, element } = this.page;
    if (!session?.slot || !session.match.game.over) return;
    const summary = wording.summarise(session.match.game);
    const loaded = await import("./last-result.js").catch(() => null);
    loaded?.showLastResult(part(element, "last-result"), session, summary);
  }

  /** @type {(session: Session<Puzzle>, drawing: Kit["drawing"]) => void} */
  #open(session, drawing) {
    const { page, menu } = this;
    const { slot } = session;
    if (page.session?.slot !== slot) page.session?.pause();
    menu.showLoss(null);
    page.open(session, drawing, () => this.#conclude(session), true);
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
