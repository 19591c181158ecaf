/** Pipe Rush played alone: its menu, and the game that its slot holds. */

import { fillForm, onClick, oneAtATime, part, readForm } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { newHeader } from "../../rules/definitions.js";
import { tableName } from "../../rules/tables.js";
import { newGame, randomSeed } from "../../shell/new-game.js";
import { catchUpAfterSleep, rejoin } from "../../shell/real-time.js";
import { Session } from "../../shell/session.js";
import { preferences, saves, storage } from "../../store/device.js";
import { loadMode, modeOf } from "./modes.js";
import { needsGuide, noteGuided, noteLevels, PRACTICE } from "./progress.js";

/** @import { Laying } from "../../rules/laying.js" */

const SLOT = "rush";

/** The address asked once. A reload goes back to whatever was played since. */
const forgetAddress = () => history.replaceState(null, "", location.pathname);

/**
 * @param {import("./page.js").RushPage} page
 * @param {string | null} askedMode the one that the address names
 */
export async function playRush(page, askedMode) {
  const menu = part(page.element, "menu", HTMLFormElement);
  const continueButton = part(menu, "continue");
  const chosenTable = () => tableName({ game: "rush", options: readForm(menu) }) ?? "";
  /** @type {import("./practice.js").Practice | undefined} */
  let practice;

  function showMenu() {
    page.session?.close();
    continueButton.hidden = page.match?.game.over !== false || !page.session?.slot;
    if (page.cards.current !== "menu") page.cards.show("menu");
    page.showBest(chosenTable());
  }

  function sayUnloaded() {
    showMenu();
    page.showNote(gettext("This could not be loaded. Check your connection and reload."));
  }

  /** @param {unknown} name */
  async function prepare(name) {
    const mode = await loadMode(name).catch(sayUnloaded);
    if (mode) page.equip(mode);
    return mode;
  }

  /** @param {string} mode */
  async function showGuide(mode) {
    // Without the guide's module, the game itself can still be played.
    const loaded = await import("./guide.js").catch(() => null);
    await loaded?.guide(page, mode);
    if (loaded) noteGuided(mode);
    // Another tab may have put its game here meanwhile.
    if (!page.session?.slot) showMenu();
  }

  const deal = oneAtATime(page.element, async () => {
    const options = { game: "rush", mode: readForm(menu).mode };
    const { Rules, drawing } = modeOf(options.mode);
    preferences.set("rush-mode", options.mode);
    const dealHere = async () => ({ ...options, seed: randomSeed() });
    const session = new Session(SLOT, Rules, await newGame(page, options, chosenTable(), dealHere));
    session.begin();
    forgetAddress();
    page.open(session, drawing);
    page.uncover();
  });

  const start = oneAtATime(page.element, async () => {
    const { mode } = readForm(menu);
    if (!(await prepare(mode))) return;
    if (needsGuide(mode)) await showGuide(mode);
    if (page.cards.current) await deal();
  });

  async function loadPractice() {
    const { Practice } = await import("./practice.js");
    practice ??= new Practice(page, { showMenu, showGuide: () => showGuide(readForm(menu).mode) });
    return practice;
  }

  /** @param {Session<Laying>} session */
  async function catchUp(session) {
    await rejoin(session);
    if (session === page.session) page.changed.send(session.match);
  }

  /** A save whose mode cannot be loaded just now is left alone. */
  async function savedGame() {
    const mode = await prepare(saves.read(SLOT)?.replay.mode);
    const session = mode && Session.resume(SLOT, mode.Rules);
    return session && { session, drawing: mode.drawing };
  }

  /** Goes on with the saved game, or shows the menu if there is none. */
  async function resume() {
    const saved = await savedGame();
    if (!saved) return showMenu();
    const { session, drawing } = saved;
    fillForm(menu, { mode: session.match.header.mode });
    page.open(session, drawing);
    if (session.match.game.over) return;
    page.uncover();
    await catchUp(session);
  }

  /** A saved game of another mode than was asked for cannot pause, so it runs on behind the menu. */
  async function resumeBehindMenu() {
    const saved = await savedGame();
    showMenu();
    if (!saved) return;
    page.open(saved.session, saved.drawing, () =>
      page.cards.current === "menu" ? showMenu() : page.showResult(),
    );
    showMenu();
    await catchUp(saved.session);
  }

  page.opened.listen(noteLevels);
  page.opened.listen((session) => session.slot && catchUpAfterSleep(session));
  menu.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  menu.addEventListener("change", () => {
    page.showBest(chosenTable());
    prepare(readForm(menu).mode);
  });
  onClick(part(menu, "practise"), () =>
    loadPractice()
      .then((loaded) => loaded.offer(readForm(menu).mode))
      .catch(sayUnloaded),
  );
  onClick(part(page.element, "again"), () => (practice?.isOpen ? practice.start() : start()));
  onClick(part(page.element, "to-menu"), showMenu);
  onClick(continueButton, () => {
    forgetAddress();
    fillForm(menu, { mode: page.match?.header.mode });
    page.showBest(page.session?.facts.table);
    page.cards.show(null);
  });
  saves.replaced.listen((slot) => slot === SLOT && resume());

  fillForm(menu, { mode: preferences.get("rush-mode", "") });
  fillForm(menu, { mode: askedMode });
  const backdrop = { ...newHeader("rush", { mode: "classic", seed: 7 }), moves: [] };
  page.showBackdrop(modeOf("classic").Rules, backdrop, modeOf("classic").drawing);
  const saved = saves.read(SLOT);
  const asksForAnother = askedMode === readForm(menu).mode && askedMode !== saved?.replay.mode;
  if (!askedMode && storage.read(PRACTICE)) {
    await loadPractice()
      .then((loaded) => loaded.resume())
      .catch(resume);
  } else if (!asksForAnother) await resume();
  else if (saved?.over === false) await resumeBehindMenu();
  else showMenu();
  prepare(readForm(menu).mode);
}
