import flowDrawing from "../draw/flow.js";
import pipesDrawing from "../draw/pipes.js";
import { chooseLike, dealChosen, isUnfinished, menu, updateMenu } from "../games/pipes/menu.js";
import { optionsOf, tableOf } from "../games/pipes/options.js";
import { PipesPage } from "../games/pipes/page.js";
import { byId, fillForm, onClick, oneAtATime, readForm, setText } from "../lib/dom.js";
import { Flow } from "../rules/flow.js";
import { Pipes } from "../rules/pipes.js";
import { Session } from "../shell/session.js";
import { preferences, saves } from "../store/device.js";
import { offerExtras } from "./extras.js";

/**
 * @import { Puzzle } from "../games/pipes/page.js"
 * @import { Header } from "../rules/game.js"
 * @import { Save } from "../store/saves.js"
 */

const BACKDROP = { version: 1, game: "pipes", board: "5x5:89548a51caab5eaa21ea3a576", moves: [] };

const page = new PipesPage(byId("game"));
const teacher = offerExtras(page);
const importDialog = byId("import", HTMLDialogElement);
const anyBoard = () => import("../features/tools/any-board.js");

/** @type {(slot: string) => new (header: Header) => Puzzle} */
const rulesOf = (slot) => (slot === "flow" ? Flow : Pipes);

function showMenu() {
  page.session?.close();
  byId("loss").hidden = true;
  updateMenu(page);
  page.cards.show("menu");
}

/** Sets the menu to the kind of game that is on the board. */
function chooseSame() {
  if (page.session) chooseLike(page.session);
  updateMenu(page);
}

/** Flow runs on behind the menu, and its loss must not take the menu from under a finger. */
function conclude() {
  const summary = page.match && page.wording.summarise(page.match.game);
  if (page.cards.current !== "menu" || !summary || summary.won) return page.showResult();
  page.session?.close();
  updateMenu(page);
  setText("loss-cause", summary.detail);
  byId("loss").hidden = false;
}

/** @param {Session<Puzzle>} session */
function open(session) {
  const { slot } = session;
  if (page.session?.slot !== slot) page.session?.pause();
  byId("loss").hidden = true;
  page.open(session, slot === "flow" ? flowDrawing : pipesDrawing, conclude);
  preferences.set("pipes-slot", slot);
  preferences.set("lesson-offered", true);
  chooseSame();
}

/** @type {(slot: string, save: Save) => void} */
function begin(slot, save) {
  // The game that is left keeps all the time that it has taken.
  if (page.match?.moves.length) page.session?.pause();
  saves.setAside(slot);
  const session = new Session(slot, rulesOf(slot), save);
  session.begin();
  open(session);
  if (!session.match.game.over) page.carryOn();
}

const start = oneAtATime(page.element, async () => {
  const chosen = readForm(menu);
  try {
    const save = await dealChosen(page, chosen);
    if (save) begin(chosen.mode, save);
  } catch (error) {
    showMenu();
    setText("mode-summary", `No board could be dealt. ${/** @type {Error} */ (error).message}`);
  }
});

/**
 * Shows a slot's game, covered, and says whether there was one.
 * @param {string} slot
 */
function resume(slot) {
  const session = Session.resume(slot, rulesOf(slot));
  if (!session) return false;
  open(session);
  page.cover();
  return true;
}

/** A link names a board after its `#`. It is offered, and starts only when the player says so. */
async function offerLinkedBoard() {
  const link = location.href;
  if (!location.hash.match(/\d.*(:|%3a)/i)) return;
  const replaces = isUnfinished("custom");
  await (await anyBoard()).offerLinkedBoard(importDialog, link, replaces, (save) =>
    begin("custom", save),
  );
  // Only now, so that a reload at the question asks it again.
  if (location.href === link) history.replaceState(null, "", location.pathname);
}

menu.addEventListener("change", () => updateMenu(page));
menu.addEventListener("submit", (event) => {
  event.preventDefault();
  start();
});
onClick("continue", () => {
  const { mode } = readForm(menu);
  if (page.session?.slot === mode || resume(mode)) page.carryOn();
});
menu.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && page.match?.clock.running && !page.match.game.over) page.carryOn();
});
onClick("again", () => {
  chooseSame();
  start();
});
onClick("see-loss", () => page.showResult());
onClick("bring", async () =>
  (await anyBoard()).askForBoard(importDialog, (save) => begin("custom", save)),
);
for (const id of ["new", "cover-new", "to-menu"]) onClick(id, showMenu);
for (const id of ["lesson", "lesson-again"]) {
  onClick(id, async () => {
    preferences.set("lesson-offered", true);
    (await teacher())?.lesson(showMenu);
  });
}
saves.replaced.listen((slot) => {
  if (slot === page.session?.slot && !resume(slot)) showMenu();
  updateMenu(page);
});
page.saved.picked.listen((slot) => {
  if (page.cards.current !== "menu") return;
  page.cards.show(null);
  if (!resume(slot)) showMenu();
});
addEventListener("hashchange", offerLinkedBoard);

const asked = Object.fromEntries(new URLSearchParams(location.search.toLowerCase()));
// The address asked once. A reload goes back to whatever was played since.
if (asked.mode) history.replaceState(null, "", location.pathname + location.hash);
fillForm(menu, optionsOf(preferences.get("pipes-table", "")));
fillForm(menu, asked);
page.showBackdrop(Pipes, BACKDROP, pipesDrawing);
// The menu takes only its own modes, so an address cannot reach another game's slot.
const slot = asked.mode ? readForm(menu).mode : preferences.get("pipes-slot", "classic");
// A table's link asks for that table's game. The menu offers to continue any other.
const asksForAnother = asked.size && tableOf(asked) !== saves.read(slot)?.table;
if (asksForAnother || !resume(slot)) showMenu();
offerLinkedBoard();
