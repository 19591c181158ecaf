/** Quicker ways to lock tiles. */

import { cellOf } from "../../board/grid.js";
import { claimPresses, SLOP } from "../../board/pointer.js";
import { preferences } from "../../store/device.js";

/** @import { PipesPage } from "../../games/pipes/page.js" */

/**
 * A drag with the middle button, or with "Lock" chosen, does to every tile what it does to the first.
 * @param {PipesPage} page
 */
export function lockByDragging(page) {
  /** @type {{first: number, locking: boolean, x: number, y: number} | null} */
  let drag = null;
  // A second finger makes a pinch of the drag, wherever it lands.
  addEventListener("pointerdown", (event) => {
    const first = cellOf(event.target);
    const wanted = event.button === 1 || (event.button === 0 && page.tapKind === "lock");
    const locking = !page.match?.game.locked[first];
    drag =
      wanted && event.isPrimary && first >= 0
        ? { first, locking, x: event.clientX, y: event.clientY }
        : null;
  });
  addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
    if (!buttons) drag = null;
    const game = page.match?.game;
    if (!drag || !game) return;
    const distance = Math.hypot(clientX - drag.x, clientY - drag.y);
    // A tap near an edge may slip over it.
    if (distance <= SLOP) return;
    // A quick drag jumps over tiles between two events.
    const steps = Math.ceil(distance / 8);
    for (let step = 1; step <= steps; step++) {
      const [x, y] = [
        drag.x + ((clientX - drag.x) * step) / steps,
        drag.y + ((clientY - drag.y) * step) / steps,
      ];
      const cell = cellOf(document.elementFromPoint(x, y));
      if (cell < 0 || cell === drag.first) continue;
      claimPresses(page.grid.element);
      for (const tile of [drag.first, cell])
        if (game.locked[tile] !== drag.locking) page.play("lock", tile);
    }
    Object.assign(drag, { x: clientX, y: clientY });
  });
}

/**
 * If the player has asked for it, locks the tile just turned when pointer or focus go elsewhere.
 * @param {PipesPage} page
 */
export function lockOnLeaving(page) {
  let turned = -1;
  page.whenOpened(({ match }) => {
    turned = -1;
    match.moved.listen(([, kind, cell = -1]) => {
      turned = ["cw", "ccw", "half"].includes(kind) ? cell : -1;
    });
  });
  for (const type of ["pointerover", "focusin"]) {
    page.grid.element.addEventListener(type, ({ target }) => {
      const left = turned >= 0 && cellOf(target) >= 0 && cellOf(target) !== turned;
      if (left && page.pipes && preferences.get("auto-lock", false)) page.play("lock", turned);
    });
  }
}
