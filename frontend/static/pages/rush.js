import drawing from "../draw/rush.js";
import { displayRush } from "../games/rush/display.js";
import { watchRushInput } from "../games/rush/input.js";
import { RUSH_WORDING } from "../games/rush/words.js";
import { byId, fillForm, onClick, oneAtATime, readForm } from "../lib/dom.js";
import { Rush } from "../rules/rush.js";
import { GamePage } from "../shell/game-page.js";
import { newGame, randomSeed } from "../shell/new-game.js";
import { catchUpAfterSleep, rejoin } from "../shell/real-time.js";
import { Session } from "../shell/session.js";
import { preferences, saves } from "../store/device.js";

const SLOT = "rush";

const page = new GamePage(byId("game"), RUSH_WORDING);
const menu = byId("menu", HTMLFormElement);
displayRush(page);
watchRushInput(page);
page.opened.listen(catchUpAfterSleep);

function showMenu() {
  page.session?.close();
  byId("continue").hidden = page.match?.game.over !== false || !page.session;
  if (page.cards.current !== "menu") page.cards.show("menu");
  page.showBest(`rush-${readForm(menu).mode}`);
}

/** The address asked once. A reload goes back to whatever was played since. */
const forgetAddress = () => history.replaceState(null, "", location.pathname);

const start = oneAtATime(page.element, async () => {
  const options = { game: "rush", mode: readForm(menu).mode };
  preferences.set("rush-mode", options.mode);
  const dealHere = async () => ({ ...options, seed: randomSeed() });
  const session = new Session(
    SLOT,
    Rush,
    await newGame(page, options, `rush-${options.mode}`, dealHere),
  );
  session.begin();
  forgetAddress();
  page.open(session, drawing);
  page.cards.show(null);
  page.grid.focus(session.match.game.tank);
});

/** Goes on with the saved game, if there is one, and says whether there was. */
async function resume() {
  const session = Session.resume(SLOT, Rush);
  if (!session) return false;
  fillForm(menu, { mode: session.match.header.mode });
  page.open(session, drawing);
  if (session.match.game.over) return true;
  page.cards.show(null);
  const { game, moves } = session.match;
  page.grid.focus(moves.findLast(([, kind]) => kind === "lay")?.[2] ?? game.tank);
  await rejoin(session);
  if (session === page.session) page.changed.send(session.match);
  return true;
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
  await rejoin(session);
  if (session === page.session) page.changed.send(session.match);
}

menu.addEventListener("submit", (event) => {
  event.preventDefault();
  start();
});
menu.addEventListener("change", () => page.showBest(`rush-${readForm(menu).mode}`));
onClick("again", start);
onClick("continue", () => {
  forgetAddress();
  fillForm(menu, { mode: page.match?.header.mode });
  page.showBest(page.session?.facts.table);
  page.cards.show(null);
});
onClick("to-menu", showMenu);
saves.replaced.listen(async (slot) => {
  if (slot === SLOT && !(await resume())) showMenu();
});

fillForm(menu, { mode: preferences.get("rush-mode", "") });
const asked = new URLSearchParams(location.search).get("mode");
fillForm(menu, { mode: asked });
page.showBackdrop(Rush, { version: 1, game: "rush", mode: "classic", seed: 7, moves: [] }, drawing);
const saved = saves.read(SLOT);
const asksForAnother = asked === readForm(menu).mode && asked !== saved?.replay.mode;
if (asksForAnother && saved?.over === false) await resumeBehindMenu();
else if (asksForAnother || !(await resume())) showMenu();
