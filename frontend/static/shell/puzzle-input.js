/** Pointer, keys and buttons for timed turning games. */

import { watchPointer } from "../board/pointer.js";
import { keyName, say } from "../lib/dom.js";
import { gettext } from "../lib/messages.js";
import { preferences } from "../store/device.js";

/** @typedef {import("./puzzle-page.js").PuzzlePage<any>} PuzzlePage */

/** @type {Record<string, string>} */
const KEYS = {
  enter: "cw",
  " ": "cw",
  "shift+enter": "ccw",
  q: "ccw",
  f: "half",
  l: "lock",
  u: "undo",
  "ctrl+z": "undo",
  r: "redo",
  "ctrl+y": "redo",
  "ctrl+shift+z": "redo",
};

/** A restart cannot be undone, so with this many turns to lose it asks first. */
const WORTH_ASKING = 20;

/** @param {string} kind */
const isStep = (kind) => kind === "undo" || kind === "redo";

/** @param {PuzzlePage} page */
async function restart(page) {
  const { match } = page;
  const loss = gettext("Your turns, locks and marks are lost, and the clock runs on.");
  const isSmall = (match?.game.turns ?? 0) < WORTH_ASKING && !page.hasMarks();
  if (!isSmall) {
    const { ask } = await import("../lib/ask.js");
    if (!(await ask(gettext("Restart this board?"), loss, gettext("Restart it")))) return;
  }
  if (match === page.match) page.play("restart");
}

/**
 * The chosen kind of tap, unless the player turns back by a tile's left half.
 * @type {(page: PuzzlePage, cell: number, event: MouseEvent) => string}
 */
function kindOfTap(page, cell, event) {
  const { tapKind, stage } = page;
  // A screen reader's click is on neither half.
  const byHalves = preferences.get("control", "") === "halves" && event.type !== "click";
  if (!byHalves || tapKind !== "cw" || !page.allows("ccw") || !stage.layout) return tapKind;
  return stage.pointOf(event)[0] < stage.layout.centre(cell)[0] ? "ccw" : "cw";
}

/** @param {KeyboardEvent} event */
function kindOfKey(event) {
  const { ctrlKey, metaKey, shiftKey, altKey } = event;
  const name = keyName(event);
  const ctrl = ctrlKey || metaKey ? "ctrl+" : "";
  if (altKey) return undefined;
  return KEYS[`${ctrl}${shiftKey ? "shift+" : ""}${name}`] ?? KEYS[ctrl + name];
}

/** @param {PuzzlePage} page */
export function watchPuzzleInput(page) {
  /** @type {(kind: string, cell: number) => void} */
  const act = (kind, cell) => {
    const game = page.match?.game;
    if (!game || game.over || !page.allows(kind)) return;
    const onTile = !isStep(kind);
    if (page.play(kind, onTile ? cell : undefined)) return;
    if (!onTile) say(kind === "undo" ? gettext("Nothing to undo.") : gettext("Nothing to redo."));
    else if (game.locked[cell]) say(gettext("That tile is locked."));
    else if (kind === "half" && game.board.tiling.sides[cell] % 2)
      say(gettext("A triangle has no half turn."));
    else say(gettext("That tile is fixed."));
  };

  watchPointer(page.grid.element, {
    tap(cell, event) {
      const button = event.button === 0 && event.ctrlKey ? 2 : event.button;
      const otherWay = page.tapKind === "ccw" ? "cw" : "ccw";
      const kind = [kindOfTap(page, cell, event), "lock", otherWay][button];
      if (page.allows(kind)) act(kind, cell);
      else page.tapped.send({ cell, event });
    },
    hold: (cell) => act("lock", cell),
    mayHold: () => page.allows("lock"),
  });

  page.element.addEventListener("keydown", (event) => {
    const kind = kindOfKey(event);
    const onBoard = page.grid.element.contains(document.activeElement);
    if (!kind || page.cards.current || !(onBoard || isStep(kind))) return;
    event.preventDefault();
    // The Enter that started the game may still be down.
    if (!event.repeat || isStep(kind)) act(kind, page.grid.current);
  });

  for (const button of page.element.querySelectorAll("button")) {
    const { tap, move } = button.dataset;
    if (tap) button.addEventListener("click", () => page.setTapKind(tap));
    if (move === "restart") button.addEventListener("click", () => restart(page));
    else if (move) button.addEventListener("click", () => page.play(move));
  }
}
