import { watchPointer } from "../../board/pointer.js";
import { make, part } from "../../lib/dom.js";

/**
 * A tap makes the first of a game's moves that name a cell. Each move that names none has a button.
 * @param {import("../../shell/game-page.js").GamePage<any>} page
 * @param {any} Rules
 */
export function watchPlainInput(page, { MOVES }) {
  const kinds = Object.keys(MOVES);
  /** @param {number} cell */
  const press = (cell) => page.play(kinds.find((kind) => MOVES[kind]) ?? "", cell);
  watchPointer(page.grid.element, { tap: press });
  page.grid.element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    press(page.grid.current);
  });
  const buttons = kinds
    .filter((kind) => !MOVES[kind])
    .map((kind) => make("button", { onclick: () => page.play(kind), translate: false }, kind));
  part(page.element, "moves").append(...buttons);
}
