/** Practice: unranked, from any level reached, and with a pause. One game is kept through reloads. */

import { fillForm, isElsewhere, keyName, make, onClick, part, say } from "../../lib/dom.js";
import { formatNumber, gettext } from "../../lib/messages.js";
import { localGame, randomSeed } from "../../shell/new-game.js";
import { addNoteWords } from "../../shell/notes.js";
import { Session } from "../../shell/session.js";
import { saves, storage } from "../../store/device.js";
import { loadMode } from "./modes.js";
import { levelReached, PRACTICE } from "./progress.js";
import { styled } from "./styles.js";

/** @import { Laying } from "../../rules/laying.js" */

addNoteWords({ "rush-practice": () => gettext("Practice is unranked.") });

/** @type {(name: string, title: string, ...content: HTMLElement[]) => HTMLElement} */
function makeCard(name, title, ...content) {
  const properties = { className: "card stack", tabIndex: -1, ariaLabel: title, hidden: true };
  const card = make("section", properties, make("h2", {}, title), ...content);
  card.dataset.part = name;
  return card;
}

/** @type {(label: string, action: () => unknown, isMain?: boolean) => HTMLElement} */
function makeButton(label, action, isMain = false) {
  const button = make("button", { className: isMain ? "primary" : "" }, label);
  button.toggleAttribute("data-enter", isMain);
  onClick(button, action);
  return button;
}

export class Practice {
  /** @type {Session<Laying> | null} */
  #session = null;
  #mode = "";
  #level = 1;
  #levels = make("select");
  #pause = makeButton(gettext("Pause"), () => this.pause());

  /**
   * @param {import("./page.js").RushPage} page
   * @param {{showMenu: () => void, showGuide: () => void}} ways out of practice
   */
  constructor(page, { showMenu, showGuide }) {
    this.page = page;
    const start = () => this.start(Number(this.#levels.value));
    const leave = () => {
      this.#forget();
      showMenu();
    };
    page.element.append(
      makeCard(
        "practice-menu",
        gettext("Practice"),
        make("p", {}, gettext("Start at any level that you have reached. You can pause.")),
        make("label", { className: "field" }, gettext("Level"), this.#levels),
        makeButton(gettext("Start practice"), start, true),
        makeButton(gettext("Play the guided level"), showGuide),
        makeButton(gettext("Back"), showMenu),
      ),
      makeCard(
        "practice-paused",
        gettext("Paused"),
        makeButton(gettext("Carry on"), () => this.#carryOn(), true),
        makeButton(gettext("Leave practice"), leave),
      ),
    );
    this.#pause.hidden = true;
    part(page.element, "end-sure").after(this.#pause);
    page.opened.listen((session) => session !== this.#session && this.#forget());
    addEventListener("keydown", (event) => {
      if (keyName(event) !== "p" || event.repeat || isElsewhere(event)) return;
      if (page.cards.current === "practice-paused") this.#carryOn();
      else this.pause();
    });
    addEventListener("pagehide", () => this.pause());
    document.addEventListener("visibilitychange", () => document.hidden && this.pause());
  }

  get isOpen() {
    return Boolean(this.#session);
  }

  /** @param {string} mode */
  async offer(mode) {
    await Promise.all([loadMode(mode), styled]);
    this.#mode = mode;
    const reached = levelReached(mode);
    const levels = Array.from({ length: reached }, (_, index) => index + 1);
    this.#levels.replaceChildren(
      ...levels.map(
        (level) => new Option(formatNumber(level), `${level}`, false, level === reached),
      ),
    );
    this.page.cards.show("practice-menu");
  }

  async start(level = this.#level) {
    const header = { game: "rush", mode: this.#mode, seed: randomSeed() };
    await this.#open(localGame(header, null, { code: "rush-practice" }), level);
    // An address that names a mode would bring up the menu after a reload.
    history.replaceState(null, "", location.pathname);
    this.#carryOn();
  }

  /** Shows the kept game, paused. Throws if it is damaged, or a real game was played here since. */
  async resume() {
    const { save, level, keptAt } = storage.readObject(PRACTICE);
    const { savedAt = 0, closed, device } = saves.read("rush") ?? {};
    if (savedAt > keptAt && !closed && !device) throw new Error("A later game comes first.");
    await this.#open(save, level);
    fillForm(part(this.page.element, "menu", HTMLFormElement), { mode: this.#mode });
    this.page.cards.show("practice-paused");
  }

  pause() {
    const match = this.#session?.match;
    if (!match?.clock.running) return;
    this.#session?.pause();
    if (match.game.over) return;
    this.#keep();
    this.page.cards.show("practice-paused");
    say(gettext("Paused"));
  }

  #carryOn() {
    this.#session?.match.clock.run();
    this.#keep();
    this.page.uncover();
    this.page.stage.redraw();
  }

  /** @type {(save: import("../../store/saves.js").Save, level: number) => Promise<void>} */
  async #open(save, level) {
    const [{ Rules, drawing }] = await Promise.all([loadMode(save.replay.mode), styled]);
    [this.#mode, this.#level] = [`${save.replay.mode}`, level];
    class FromLevel extends Rules {
      /** @param {import("../../rules/game.js").Header} header */
      constructor(header) {
        super(header, level);
      }
    }
    const session = new Session("", FromLevel, save);
    this.#session = session;
    session.match.moved.listen(() => this.#keep());
    session.match.ended.listen(() => storage.remove(PRACTICE));
    this.#pause.hidden = false;
    this.page.element.dataset.practice = "";
    this.page.open(session, drawing);
  }

  #keep() {
    if (!this.#session || this.#session.match.game.over) return;
    const { facts, match } = this.#session;
    const save = { ...facts, replay: match.replay, clock: match.clock.now() };
    storage.write(PRACTICE, { save, level: this.#level, keptAt: Date.now() });
  }

  #forget() {
    this.#session?.drop();
    this.#session = null;
    this.#pause.hidden = true;
    delete this.page.element.dataset.practice;
    storage.remove(PRACTICE);
  }
}
