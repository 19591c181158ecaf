/** Gives a large board the whole window, and a game the keys to zoom it. */

import { Lens } from "../../board/lens.js";
import { part } from "../../lib/dom.js";
import { preferences } from "../../store/device.js";
import { onKeys } from "./keys.js";

/** Cells along a side. */
const LARGE = 13;
/** A cell's side in CSS pixels: the least at which a large board opens whole, and else its zoom. */
const [LEAST_WHOLE, COMFORTABLE] = [matchMedia("(pointer: fine)").matches ? 22 : 32, 34];

/** @param {import("../../games/pipes/page.js").PipesPage} page */
export function offerLens(page) {
  const { stage, grid } = page;
  const mayDrag = () => page.tapKind !== "lock" && preferences.get("control", "") !== "swipe";
  const { closer, further, fit } = new Lens(grid, part(page.element, "zooming"), mayDrag);
  onKeys(page, { "+": closer, "=": closer, "-": further, 0: fit });

  page.whenOpened(({ match }) => {
    const { columns = 0, rows = 0 } = stage.layout ?? {};
    if (!page.element.toggleAttribute("data-large", Math.max(columns, rows) >= LARGE)) return;
    stage.refit();
    const { layout } = stage;
    const { pump } = match.game.board;
    const cell = (layout?.size ?? 1) / devicePixelRatio;
    if (layout && cell < LEAST_WHOLE) {
      // On the pump, since the middle of a ring is empty.
      const [x, y] = layout.centre(pump);
      stage.look({ zoom: COMFORTABLE / cell, x: x / columns, y: y / rows });
    }
    grid.makeCurrent(pump);
  });
}
