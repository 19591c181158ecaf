/** Pointer, keys and buttons for Pipe Rush. */

import { cellOf } from "../../board/grid.js";
import { watchPointer } from "../../board/pointer.js";
import { isElsewhere, keyName, onClick, part, say, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";

/** @import { RushPage } from "./page.js" */

/** A press this soon after the brew started was meant as "Pour now". */
const LATE_PRESS = 700;

/** @param {RushPage} page */
export function watchRushInput(page) {
  const { grid } = page;
  const pour = watchPourButton(page);
  watchCursor(page);
  watchPointer(grid.element, { tap: (cell, { button }) => button === 0 && page.play("lay", cell) });
  watchEndButton(page);
  addEventListener("keydown", (event) => {
    const { key, repeat, target } = event;
    if (page.cards.current || isElsewhere(event)) return;
    if (keyName(event) === "f" && !repeat) pour();
    // In a race against the brew, a stray click beside the table must not disable the keys.
    if (target !== document.body && cellOf(target) < 0) return;
    grid.walk(event);
    if (key !== "Enter" && key !== " ") return;
    event.preventDefault();
    if (!repeat) page.play("lay", grid.current);
  });
}

/**
 * @param {RushPage} page
 * @returns {() => void} pours or speeds up, as the button does
 */
function watchPourButton(page) {
  const button = part(page.element, "pour");
  /** @type {number | undefined} */
  let pressedAt;
  const pour = () => {
    if (!page.match) return;
    const now = page.match.tick();
    const { phase, pourAt } = page.match.game;
    if (phase === "countdown" || (pressedAt ?? now) > pourAt + LATE_PRESS) page.play("pour");
    pressedAt = undefined;
  };
  // A button acts when it is let go, but what was meant is settled when it goes down.
  const press = () => {
    pressedAt = page.match?.clock.now();
  };
  button.addEventListener("pointerdown", press);
  button.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    else if (!event.repeat) press();
  });
  button.addEventListener("click", pour);
  return () => {
    press();
    pour();
  };
}

/**
 * Ending takes a second button, in another place, so that no double tap or held key can do it.
 * A dialog would hide the table while the brew runs on.
 * @param {RushPage} page
 */
function watchEndButton(page) {
  const [button, sure] = [part(page.element, "end"), part(page.element, "end-sure")];
  let isAsking = false;
  /** @param {boolean} asks */
  const show = (asks) => {
    isAsking = asks;
    if (!asks && document.activeElement === sure) page.grid.focus();
    sure.hidden = !asks;
    setText(button, asks ? gettext("Play on") : gettext("End game"));
  };
  onClick(button, () => {
    show(!isAsking);
    if (isAsking)
      say(gettext("End this game? The next button ends it. The brew runs on meanwhile."));
  });
  onClick(sure, () => page.play("end"));
  page.changed.listen(() => isAsking && show(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
}

/**
 * The ghost follows the mouse or the keyboard's focus. A finger has no ghost.
 * @param {RushPage} page
 */
function watchCursor({ stage, grid: { element, walked } }) {
  let hovered = -1;
  /** @param {number} cell */
  const point = (cell) => {
    stage.cursor = cell;
    stage.redraw();
  };
  element.addEventListener("pointerover", ({ target, pointerType }) => {
    hovered = pointerType === "touch" ? -1 : cellOf(target);
    point(hovered);
  });
  element.addEventListener("pointerleave", ({ pointerType }) => {
    hovered = -1;
    if (pointerType !== "touch") point(cellOf(element.querySelector(":focus-visible")));
  });
  element.addEventListener("focusin", ({ target }) => {
    if (element.querySelector(":focus-visible")) point(cellOf(target));
  });
  element.addEventListener("focusout", () => point(hovered));
  walked.listen(point);
}
