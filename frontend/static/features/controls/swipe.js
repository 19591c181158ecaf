/** A swipe from a tile points it that way and locks it. */

import { CLAIMED, cellOf } from "../../board/grid.js";
import { slopOf } from "../../board/pointer.js";
import { drawLit } from "../../draw/cues.js";
import { drawPipe, drawPlainPipe } from "../../draw/pipe.js";
import { drawFloor } from "../../draw/plate.js";
import { say } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { preferences } from "../../store/device.js";
import { aim, pointMove } from "./aim.js";

/**
 * @import { Painter } from "../../draw/painter.js"
 * @import { PuzzlePage } from "../../shell/puzzle-page.js"
 * @typedef {{down: PointerEvent, cell: number, way: number}} Swipe `way` is the tile as it would
 *   be left, or 0 while the finger is where it began
 */

export class Swipes {
  /** By pointer, so that two quick thumbs lose nothing. @type {Map<number, Swipe>} */
  #underWay = new Map();

  /** @param {PuzzlePage<any>} page */
  constructor(page) {
    this.page = page;
    const { grid, stage } = page;
    const abandon = () => this.#abandon();
    grid.element.addEventListener("pointerdown", (down) => this.#begin(down));
    addEventListener("pointermove", (event) => this.#follow(event));
    addEventListener("pointerup", (event) => this.#finish(event));
    addEventListener("pointercancel", abandon);
    addEventListener("keydown", ({ key }) => key === "Escape" && abandon());
    grid.element.addEventListener(CLAIMED, abandon);
    page.cleared.listen(abandon);
    page.cards.changed.listen(abandon);
    stage.overlays.push((painter) => this.#preview(painter));

    const stopScrolling = () => {
      grid.element.style.touchAction = this.#isChosen ? "none" : "";
    };
    preferences.changed.listen(stopScrolling);
    page.whenOpened(stopScrolling);
  }

  get #isChosen() {
    return preferences.get("control", "") === "swipe" && this.page.allows("point-0");
  }

  /** @param {PointerEvent} down */
  #begin(down) {
    const cell = cellOf(down.target);
    // With "Lock" chosen, a drag locks every tile on its way.
    const isMeant = down.button === 0 && !down.ctrlKey && this.page.tapKind !== "lock";
    if (isMeant && this.#isChosen && this.page.match?.game.tiles[cell])
      this.#underWay.set(down.pointerId, { down, cell, way: 0 });
  }

  /** @param {PointerEvent} event */
  #follow({ pointerId, clientX, clientY }) {
    const { match, stage } = this.page;
    const swipe = this.#underWay.get(pointerId);
    if (!swipe || !match || !stage.layout) return;
    const { down, cell, way } = swipe;
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    const hasLeft = Math.hypot(x, y) > slopOf(down);
    swipe.way = hasLeft ? aim(match.game.tiles[cell], stage.layout.form(cell), [x, y]) : 0;
    if (swipe.way !== way) stage.redraw();
  }

  /** @param {PointerEvent} event */
  #finish({ pointerId }) {
    const { match, stage } = this.page;
    const swipe = this.#underWay.get(pointerId);
    this.#underWay.delete(pointerId);
    if (!swipe?.way || !match || !stage.layout) return;
    stage.redraw();
    const [{ cell, way }, { tiles, locked, over }] = [swipe, match.game];
    if (over || (locked[cell] && tiles[cell] === way)) return;
    if (!this.page.play(pointMove(tiles[cell], way, stage.layout.form(cell)), cell))
      say(gettext("That tile is fixed."));
  }

  #abandon() {
    if (this.#underWay.size) this.page.stage.redraw();
    this.#underWay.clear();
  }

  /** @param {Painter} painter */
  #preview(painter) {
    for (const { cell, way } of this.#underWay.values()) {
      if (!way) continue;
      const spot = painter.layout.spot(cell);
      drawFloor(painter, spot);
      drawLit(painter, cell);
      (this.page.stage.shownLooks.plain ? drawPlainPipe : drawPipe)(painter, spot, way);
    }
  }
}
