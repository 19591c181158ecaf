import { isUnfinished } from "../games/pipes/menu.js";
import { Modes } from "../games/pipes/modes.js";
import { PipesPage } from "../games/pipes/page.js";
import { byId, onClick } from "../lib/dom.js";
import { preferences } from "../store/device.js";
import { offerExtras } from "./extras.js";

const page = new PipesPage(byId("game"));
const teacher = offerExtras(page);
const modes = new Modes(page);

const importDialog = byId("import", HTMLDialogElement);
const anyBoard = () => import("../features/tools/any-board.js");
/** @param {import("../store/saves.js").Save} save */
const playCustom = (save) => modes.begin("custom", () => save);

/** A link names a board after its `#`. It is offered, and starts only when the player says so. */
async function offerLinkedBoard() {
  const link = location.href;
  if (!location.hash.match(/\d.*(:|%3a)/i)) return;
  await (await anyBoard()).offerLinkedBoard(importDialog, link, isUnfinished("custom"), playCustom);
  // Only now, so that a reload at the question asks it again.
  if (location.href === link) history.replaceState(null, "", location.pathname);
}

onClick(byId("bring"), async () => (await anyBoard()).askForBoard(importDialog, playCustom));
for (const id of ["lesson", "lesson-again"]) {
  onClick(byId(id), async () => {
    preferences.set("lesson-offered", true);
    (await teacher())?.lesson(() => modes.showMenu());
  });
}
addEventListener("hashchange", offerLinkedBoard);

const asked = Object.fromEntries(new URLSearchParams(location.search.toLowerCase()));
// The address asked once. A reload goes back to whatever was played since.
if (asked.mode) history.replaceState(null, "", location.pathname + location.hash);
modes.arrive(asked);
offerLinkedBoard();
