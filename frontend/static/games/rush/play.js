/** Pipe Rush played alone: its menu, and the game that its slot holds. */

import drawing from "../../draw/rush.js";
import { fillForm, onClick, oneAtATime, part, readForm } from "../../lib/dom.js";
import { newHeader } from "../../rules/definitions.js";
import { Rush } from "../../rules/rush.js";
import { tableName } from "../../rules/tables.js";
import { newGame, randomSeed } from "../../shell/new-game.js";
import { catchUpAfterSleep, rejoin } from "../../shell/real-time.js";
import { Session } from "../../shell/session.js";
import { preferences, saves } from "../../store/device.js";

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

  function showMenu() {
    page.session?.close();
    continueButton.hidden = page.match?.game.over !== false || !page.session;
    if (page.cards.current !== "menu") page.cards.show("menu");
    page.showBest(chosenTable());
  }

  const start = oneAtATime(page.element, async () => {
    const options = { game: "rush", mode: readForm(menu).mode };
    preferences.set("rush-mode", options.mode);
    const dealHere = async () => ({ ...options, seed: randomSeed() });
    const session = new Session(SLOT, Rush, await newGame(page, options, chosenTable(), dealHere));
    session.begin();
    forgetAddress();
    page.open(session, drawing);
    page.uncover();
  });

  /** @param {Session<Rush>} session */
  async function catchUp(session) {
    await rejoin(session);
    if (session === page.session) page.changed.send(session.match);
  }

  /** Goes on with the saved game, or shows the menu if there is none. */
  async function resume() {
    const session = Session.resume(SLOT, Rush);
    if (!session) return showMenu();
    fillForm(menu, { mode: session.match.header.mode });
    page.open(session, drawing);
    if (session.match.game.over) return;
    page.uncover();
    await catchUp(session);
  }

  /** A saved game of another mode than was asked for cannot pause, so it runs on behind the menu. */
  async function resumeBehindMenu() {
    const session = Session.resume(SLOT, Rush);
    showMenu();
    if (!session) return;
    page.open(session, drawing, () =>
      page.cards.current === "menu" ? showMenu() : page.showResult(),
    );
    showMenu();
    await catchUp(session);
  }

  page.opened.listen(catchUpAfterSleep);
  menu.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  menu.addEventListener("change", () => page.showBest(chosenTable()));
  onClick(part(page.element, "again"), start);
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
  page.showBackdrop(
    Rush,
    { ...newHeader("rush", { mode: "classic", seed: 7 }), moves: [] },
    drawing,
  );
  const saved = saves.read(SLOT);
  const asksForAnother = askedMode === readForm(menu).mode && askedMode !== saved?.replay.mode;
  if (!asksForAnother) await resume();
  else if (saved?.over === false) await resumeBehindMenu();
  else showMenu();
}
