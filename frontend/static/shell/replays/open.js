import { byId } from "../../lib/dom.js";
import { loadRecording } from "./recording.js";
import { findGame, LINK } from "./source.js";

/**
 * The game with an id, ready to play. If there is none, parts/no-replay.html says why and takes
 * the place of the page's `content`.
 * @param {string} id
 * @param {HTMLElement} content
 */
export async function openGame(id, content) {
  if (id === LINK) guardAddress();
  const game = await findGame(id.toLowerCase());
  if ("trouble" in game) return explain(game, content);
  try {
    return { game, recording: await loadRecording(game.replay) };
  } catch (error) {
    // A module that cannot be fetched is a TypeError.
    return explain({ trouble: error instanceof TypeError ? "offline" : "damaged" }, content);
  }
}

/** The game is held after the #, which a link within the page would overwrite. */
function guardAddress() {
  const { href } = location;
  addEventListener("hashchange", () => {
    if (document.getElementById(location.hash.slice(1))) history.replaceState(null, "", href);
    else if (location.href !== href) location.reload();
  });
}

/** @type {(trouble: import("./source.js").Trouble, content: HTMLElement) => null} */
export function explain({ trouble, href }, content) {
  const notice = byId(`trouble-${trouble}`);
  const link = notice.querySelector("a");
  if (link && href) link.href = href;
  content.hidden = true;
  notice.hidden = false;
  notice.focus();
  if (trouble === "offline") {
    byId("try-again").addEventListener("click", () => location.reload());
    addEventListener("online", () => location.reload());
  }
  return null;
}
