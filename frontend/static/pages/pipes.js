import flowDrawing from "../draw/flow.js";
import pipesDrawing from "../draw/pipes.js";
import { byId, fillForm, onClick, oneAtATime, readForm, setText } from "../play/dom.js";
import { newPuzzle, randomSeed } from "../play/new-game.js";
import { narrowOptions, optionsOf, tableOf } from "../play/pipes-options.js";
import { PuzzlePage } from "../play/puzzle-page.js";
import { Session } from "../play/session.js";
import { Flow } from "../rules/flow.js";
import { Pipes } from "../rules/pipes.js";
import { preferences, saves } from "../store/device.js";

/**
 * @import { Puzzle } from "../play/puzzle-page.js"
 * @import { Drawing } from "../play/stage.js"
 * @import { Header } from "../rules/game.js"
 */

/** Each mode has a slot of its name. @type {Record<string, string>} */
const SUMMARIES = {
  classic: "Turn the tiles until every pipe is joined to the pump.",
  wrap: "No walls: pipes run off one edge and come back at the other.",
  flow: "The water is already on its way. Stay ahead of it.",
};
const BACKDROP = "5x5:89548a51caab5eaa21ea3a576";

const page = new PuzzlePage();
const menu = byId("menu", HTMLFormElement);

/** @type {(slot: string) => [new (header: Header) => Puzzle, Drawing<any>]} */
const partsOf = (slot) => (slot === "flow" ? [Flow, flowDrawing] : [Pipes, pipesDrawing]);

function updateMenu() {
  narrowOptions(menu);
  const { mode } = readForm(menu);
  setText("mode-summary", SUMMARIES[mode]);
  const waiting = Session.resume(mode, partsOf(mode)[0]);
  waiting?.drop();
  byId("continue").hidden = !waiting || waiting.match.game.over;
}

function showMenu() {
  page.session?.close();
  updateMenu();
  page.cards.show("menu");
}

/** @param {Session<Puzzle>} session */
function open(session) {
  if (page.session?.slot !== session.slot) page.session?.pause();
  page.open(session, partsOf(session.slot)[1]);
  preferences.set("pipes-slot", session.slot);
}

const start = oneAtATime(async () => {
  const chosen = readForm(menu);
  const { mode, speed } = chosen;
  const game = mode === "flow" ? "flow" : "pipes";
  const options = {
    game,
    size: Number(chosen.size),
    wrap: [mode, chosen.edges].includes("wrap"),
    speed,
  };
  const dealHere = async () => {
    const { deal } = await import("../rules/deal.js");
    const { size } = options;
    return {
      game,
      speed,
      board: deal({ ...options, width: size, height: size, seed: randomSeed() }),
    };
  };
  preferences.set("pipes-table", tableOf(chosen));
  const save = await newPuzzle(options, tableOf(chosen), dealHere);
  if (!save) return;
  const session = new Session(mode, partsOf(mode)[0], save);
  session.begin();
  open(session);
  page.carryOn();
});

/**
 * Shows a slot's game, covered, and says whether there was one.
 * @param {string} slot
 */
function resume(slot) {
  const session = Session.resume(slot, partsOf(slot)[0]);
  if (!session) return false;
  fillForm(menu, optionsOf(session.facts.table ?? slot));
  narrowOptions(menu);
  open(session);
  page.cover();
  return true;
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
onClick("again", start);
for (const id of ["new", "cover-new", "to-menu"]) onClick(id, showMenu);
saves.replaced.listen((slot) => {
  if (slot === page.session?.slot && !resume(slot)) showMenu();
  updateMenu();
});

const asked = new URLSearchParams(location.search).get("mode");
// The address asked once. A reload goes back to whatever was played since.
if (asked) history.replaceState(null, "", location.pathname);
fillForm(menu, optionsOf(preferences.get("pipes-table", "")));
fillForm(menu, { mode: asked });
page.showBackdrop(
  Pipes,
  { version: 1, game: "pipes", board: BACKDROP, moves: [] },
  partsOf("classic")[1],
);
if (!resume(asked ?? preferences.get("pipes-slot", "classic"))) showMenu();
