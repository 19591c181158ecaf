/** Turns a game's page into a race against a replay. Nothing of a race is saved or uploaded. */

import { onClick, pagePath, part } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { localGame } from "../../shell/new-game.js";
import { addNoteWords } from "../../shell/notes.js";
import { showCaption } from "../../shell/replays/caption.js";
import { packReplay } from "../../shell/replays/link.js";
import { explain, openGame } from "../../shell/replays/open.js";
import { ShareDialog } from "../../shell/replays/share.js";
import { addressesOf, LINK } from "../../shell/replays/source.js";
import { Session } from "../../shell/session.js";
import { Rival } from "./rival.js";

/**
 * @import { GamePage } from "../../shell/game-page.js"
 * @import { Watched } from "../../shell/replays/source.js"
 */

addNoteWords({ race: () => gettext("Races are unranked.") });

/**
 * Races the game that the address names.
 * @param {HTMLElement} main the game, with its notices and dialogs
 * @param {GamePage<any>} page
 * @param {() => void} uncover hands the board to the player
 */
export async function raceOn(main, page, uncover = () => page.cards.show(null)) {
  const id = new URLSearchParams(location.search).get("run")?.trim() ?? "";
  const opened = await openGame(id, main, page.element);
  if (!opened) return;
  const { game, recording } = opened;
  const { race } = addressesOf(game);
  if (game.secret) return explain({ trouble: "secret" }, main, page.element);
  if (!race.startsWith(pagePath())) return location.replace(race);

  const { Rules, drawing, replay } = recording;
  const { moves: _, ...header } = replay;
  page.showBackdrop(Rules, { ...header, moves: [] }, drawing);
  new Rival(page, recording, game);
  showCaption(part(page.element, "caption"), game, recording);
  offerLinks(page, new ShareDialog(part(main, "share-dialog", HTMLDialogElement), "race"), game);
  for (const button of page.element.querySelectorAll("[data-starts-race]")) {
    button.addEventListener("click", () => {
      const session = new Session("", Rules, localGame(header, null, { code: "race" }));
      session.begin();
      page.open(session, drawing);
      uncover();
    });
  }
  page.cards.show("menu");
}

/**
 * The ghost's game and the player's own can each be sent and watched.
 * @type {(page: GamePage<any>, sharing: ShareDialog, ghost: Watched) => void}
 */
function offerLinks(page, sharing, ghost) {
  const { element } = page;
  const showPrivacy = () => {
    part(element, "race-private").hidden = !ghost.mine || Boolean(ghost.shared || ghost.local);
  };
  showPrivacy();
  sharing.changed.listen(showPrivacy);
  part(element, "find-again").hidden = new URLSearchParams(location.search).get("from") !== "duel";
  onClick(part(element, "share"), () => sharing.open(ghost));
  part(element, "watch-ghost", HTMLAnchorElement).href = addressesOf(ghost).watch;

  page.resultShown.listen(async ({ match: { replay } }) => {
    /** @type {Watched} */
    const own = { id: LINK, replay, table: null, mine: true, local: true };
    part(element, "send-mine").onclick = () => sharing.open(own);
    const packed = await packReplay(replay);
    const href = addressesOf({ ...own, packed }).watch;
    Object.assign(part(element, "challenge"), { value: `${LINK}#${packed}`, hidden: false });
    Object.assign(part(element, "watch"), { href, hidden: false });
  });
}
