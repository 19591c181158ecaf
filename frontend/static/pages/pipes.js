import flowDrawing from "../draw/flow.js";
import pipesDrawing from "../draw/pipes.js";
import { fillForm, onClick, oneAtATime, readForm, setText } from "../play/dom.js";
import { offerExtras } from "../play/extras.js";
import { dealChosen, isUnfinished, menu, updateMenu } from "../play/pipes-menu.js";
import { optionsOf } from "../play/pipes-options.js";
import { PuzzlePage } from "../play/puzzle-page.js";
import { Session } from "../play/session.js";
import { Flow } from "../rules/flow.js";
import { Pipes } from "../rules/pipes.js";
import { preferences, saves } from "../store/device.js";

/**
 * @import { Puzzle } from "../play/puzzle-page.js"
 * @import { Header } from "../rules/game.js"
 * @import { Save } from "../store/saves.js"
 */

const BACKDROP = { version: 1, game: "pipes", board: "5x5:89548a51caab5eaa21ea3a576", moves: [] };

const page = new PuzzlePage();
const teacher = offerExtras(page);
const anyBoard = () => import("../tools/any-board.js");

/** @type {(slot: string) => new (header: Header) => Puzzle} */
const rulesOf = (slot) => (slot === "flow" ? Flow : Pipes);

function showMenu() {
  page.session?.close();
  updateMenu();
  page.cards.show("menu");
}

/** Sets the menu to the kind of game that is on the board. */
function chooseSame() {
  if (page.session) fillForm(menu, optionsOf(page.session.facts.table ?? page.session.slot));
  updateMenu();
}

/** Flow runs on behind the menu, and its loss must not take the menu from under a finger. */
function conclude() {
  if (page.cards.current !== menu || page.match?.game.status === "solved") return page.showResult();
  page.session?.close();
  updateMenu();
}

/** @param {Session<Puzzle>} session */
function open(session) {
  const { slot } = session;
  if (page.session?.slot !== slot) page.session?.pause();
  page.open(session, slot === "flow" ? flowDrawing : pipesDrawing, conclude);
  preferences.set("pipes-slot", slot);
  preferences.set("lesson-offered", true);
  chooseSame();
}

/** @type {(slot: string, save: Save) => void} */
function begin(slot, save) {
  const session = new Session(slot, rulesOf(slot), save);
  session.begin();
  open(session);
  if (!session.match.game.over) page.carryOn();
}

const start = oneAtATime(async () => {
  const chosen = readForm(menu);
  try {
    const save = await dealChosen(chosen);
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
  history.replaceState(null, "", location.pathname);
  const replaces = isUnfinished("custom")
    ? "It takes the place of your unfinished custom board."
    : "";
  (await anyBoard()).offerLinkedBoard(link, replaces, (save) => begin("custom", save));
}

menu.addEventListener("change", updateMenu);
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
onClick("bring", async () => (await anyBoard()).askForBoard((save) => begin("custom", save)));
for (const id of ["new", "cover-new", "to-menu"]) onClick(id, showMenu);
for (const id of ["lesson", "lesson-again"]) {
  onClick(id, async () => {
    preferences.set("lesson-offered", true);
    (await teacher())?.lesson(showMenu);
  });
}
saves.replaced.listen((slot) => {
  if (slot === page.session?.slot && !resume(slot)) showMenu();
  updateMenu();
});
addEventListener("hashchange", offerLinkedBoard);

const asked = Object.fromEntries(new URLSearchParams(location.search.toLowerCase()));
// The address asked once. A reload goes back to whatever was played since.
if (asked.mode) history.replaceState(null, "", location.pathname);
fillForm(menu, optionsOf(preferences.get("pipes-table", "")));
fillForm(menu, asked);
page.showBackdrop(Pipes, BACKDROP, pipesDrawing);
// The menu takes only its own modes, so an address cannot reach another game's slot.
const slot = asked.mode ? readForm(menu).mode : preferences.get("pipes-slot", "classic");
if (!resume(slot)) showMenu();
offerLinkedBoard();
