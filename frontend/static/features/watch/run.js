/** The page of one game, run.html: its caption, verdict and buttons around a viewer. */

import { CALM } from "../../board/stage.js";
import { onClick, part, siteName } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { whyRankedTime } from "../../shell/ranked-time.js";
import { playerOf, showCaption, titleOf } from "../../shell/replays/caption.js";
import { openGame } from "../../shell/replays/open.js";
import { ShareDialog } from "../../shell/replays/share.js";
import { addressesOf } from "../../shell/replays/source.js";
import { offerEntering } from "./entering.js";
import { verdictOf } from "./verdict.js";
import { Viewer } from "./viewer.js";

/**
 * @import { Loaded } from "../../shell/replays/recording.js"
 * @import { Watched } from "../../shell/replays/source.js"
 */

/**
 * @param {HTMLElement} main the run, with its notices and dialogs
 * @param {string} id
 * @returns {Promise<Watched | null>} null if a notice says why there is no game
 */
export async function showRun(main, id) {
  const element = part(main, "run");
  const opened = await openGame(id, main, element);
  if (!opened) return null;
  const { game, recording } = opened;
  describe(element, game, recording);
  if (game.mine && game.may_enter && (game.entry || game.status === "verified")) {
    const [place, dialog] = [
      part(element, "own-entry"),
      part(main, "entry-dialog", HTMLDialogElement),
    ];
    offerEntering(place, dialog, game, () => describe(element, game, recording));
    place.hidden = false;
  }
  const sharing = new ShareDialog(part(main, "share-dialog", HTMLDialogElement), "watch");
  onClick(part(element, "share"), () => sharing.open(game));
  const canRace = !game.secret && recording.definition.can.race;
  Object.assign(part(element, "race"), { href: addressesOf(game).race, hidden: !canRace });
  part(element, "race-later").hidden = !game.secret;
  const canSend = game.mine && game.status !== "rejected" && game.status !== "playing";
  Object.assign(part(element, "challenge"), { value: id, hidden: !canSend });
  const isCoached = recording.definition.coached && recording.outcome.status === "solved";
  Object.assign(part(element, "coach"), { value: id, hidden: !(game.mine && isCoached) });
  element.ariaBusy = null;

  const viewer = new Viewer(part(element, "viewer"), recording);
  viewer.focus();
  // The keys work while the focus is in the viewer, and a click beside it drops the focus.
  onClick(element, () => document.activeElement === document.body && viewer.focus());
  if (!CALM.matches && !document.hidden) viewer.transport.play();
  return game;
}

/** @type {(element: HTMLElement, game: Watched, recording: Loaded) => void} */
function describe(element, game, recording) {
  const gaps = { player: playerOf(game), game: titleOf(game, recording) };
  document.title = gettext("{player} · {game} · {site}", { ...gaps, site: siteName() });
  document.getElementsByTagName("title")[0].translate = !game.entry;
  showCaption(part(element, "caption"), game, recording);
  part(element, "verdict").replaceChildren(...verdictOf(game));
  const notices = { "ranked-time": whyRankedTime(game), review: game.review?.notice };
  for (const [name, textContent] of Object.entries(notices))
    Object.assign(part(element, name), { textContent, hidden: !textContent });
}
