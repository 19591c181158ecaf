import { onClick, part, setText } from "../../lib/dom.js";
import { NewerRules } from "../../rules/game.js";
import { loadRecording } from "./recording.js";
import { findGame, LINK } from "./source.js";

/** @import { Trouble } from "./source.js" */

/**
 * The game with an id, ready to play. If there is none, a notice says why.
 * @param {string} id
 * @param {HTMLElement} notices what holds parts/no-replay.html
 * @param {HTMLElement} content what a notice takes the place of
 */
export async function openGame(id, notices, content) {
  if (id === LINK) guardAddress();
  try {
    const game = await findGame(id.toLowerCase(), location.hash.slice(1));
    if ("trouble" in game) return explain(game, notices, content);
    return { game, recording: await loadRecording(game.replay) };
  } catch (error) {
    return explain(troubleOf(error), notices, content);
  }
}

/** @type {(error: unknown) => Trouble} */
function troubleOf(error) {
  if (error instanceof NewerRules) return { trouble: "newer", cause: error.message };
  // A module that cannot be fetched is a TypeError.
  return { trouble: error instanceof TypeError ? "offline" : "damaged" };
}

/** The game is held after the #, which a link within the page would overwrite. */
function guardAddress() {
  const { href } = location;
  addEventListener("hashchange", () => {
    if (document.querySelector(":target")) history.replaceState(null, "", href);
    else if (location.href !== href) location.reload();
  });
}

/** @type {(trouble: Trouble, notices: HTMLElement, content: HTMLElement) => null} */
export function explain({ trouble, href, cause }, notices, content) {
  const notice = part(notices, `trouble-${trouble}`);
  if (href) part(notice, "way-on", HTMLAnchorElement).href = href;
  if (cause) setText(part(notice, "cause"), cause);
  content.hidden = true;
  notice.hidden = false;
  notice.focus();
  const reload = () => location.reload();
  if (trouble === "offline" || trouble === "newer") onClick(part(notice, "reload"), reload);
  if (trouble === "offline") addEventListener("online", reload);
  return null;
}
