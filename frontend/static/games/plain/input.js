import { watchPointer } from "../../board/pointer.js";
import { keyName, make, onClick, part } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";

/** @typedef {import("../../shell/game-page.js").GamePage<any>} Page */

/**
 * A tap makes the first of a game's moves that name a cell, and each move that names none has a
 * button. `ccw` and `lock` have the controls that they have in Pipes. It goes with
 * parts/plain-controls.html.
 * @param {Page} page
 * @param {any} Rules
 */
export function watchPlainInput(page, { MOVES }) {
  const kinds = Object.keys(MOVES);
  const first = kinds.find((kind) => MOVES[kind]) ?? "";
  const chosen = offerTaps(page, first);
  /** @type {(kind: string, cell: number) => boolean} */
  const press = (kind, cell) => page.play(MOVES[kind] ? kind : first, cell);
  watchPointer(page.grid.element, {
    tap(cell, { button, ctrlKey }) {
      const otherWay = chosen.kind === "ccw" ? first : "ccw";
      press([chosen.kind, "lock", otherWay][ctrlKey ? 2 : button], cell);
    },
    hold: (cell) => press("lock", cell),
    mayHold: () => MOVES.lock,
  });
  page.grid.element.addEventListener("keydown", (event) => {
    const enter = event.shiftKey ? "ccw" : first;
    const kind = { enter, " ": first, q: "ccw", l: "lock" }[keyName(event)];
    if (!kind || !MOVES[kind] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    // The Enter that started the game may still be down.
    if (!event.repeat) press(kind, page.grid.current);
  });
  if ("end" in MOVES) onClick(part(page.element, "end"), () => end(page));
  const buttons = kinds
    .filter((kind) => !MOVES[kind] && kind !== "end")
    .map((kind) => make("button", { onclick: () => page.play(kind), translate: false }, kind));
  part(page.element, "moves").append(...buttons);
}

/** @type {(page: Page, first: string) => {kind: string}} */
function offerTaps(page, first) {
  const chosen = { kind: first };
  const buttons = [...page.element.querySelectorAll("button")].filter(({ dataset }) => dataset.tap);
  /** @param {string} kind */
  const choose = (kind) => {
    chosen.kind = kind;
    for (const button of buttons) button.ariaPressed = String(button.dataset.tap === kind);
  };
  for (const button of buttons) onClick(button, () => choose(button.dataset.tap ?? first));
  page.opened.listen(() => choose(first));
  return chosen;
}

/**
 * The button lies near a hurrying thumb, so with a score at stake it asks first.
 * @param {Page} page
 */
async function end(page) {
  const { match } = page;
  if (match?.game.outcome().score) {
    const { ask } = await import("../../lib/ask.js");
    const detail = gettext("Your score counts as it stands. The clock runs on meanwhile.");
    if (!(await ask(gettext("End this game?"), detail, gettext("End it")))) return;
  }
  if (match === page.match) page.play("end");
}
