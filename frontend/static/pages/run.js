import { CALM } from "../board/stage.js";
import { reportButton } from "../features/tables/report-button.js";
import { offerEntering } from "../features/watch/entering.js";
import { Viewer } from "../features/watch/viewer.js";
import { byId } from "../lib/dom.js";
import { whyRankedTime } from "../shell/ranked-time.js";
import { playerOf, showCaption, verdictOf } from "../shell/replays/caption.js";
import { titleOf } from "../shell/replays/commentary.js";
import { openGame } from "../shell/replays/open.js";
import { offerSharing } from "../shell/replays/share.js";
import { addressesOf } from "../shell/replays/source.js";

const page = byId("run");
const opened = await openGame(location.pathname.split("/")[2], page);

if (opened) {
  const { game, recording } = opened;
  const describe = () => {
    document.title = `${playerOf(game)} · ${titleOf(game.table, game.replay)} · Pipeyard`;
    document.getElementsByTagName("title")[0].translate = !game.entry;
    showCaption(game, recording);
    byId("verdict").replaceChildren(...verdictOf(game));
    const why = whyRankedTime(game);
    Object.assign(byId("ranked-time"), { textContent: why, hidden: !why });
    Object.assign(byId("review"), { textContent: game.review?.notice, hidden: !game.review });
  };
  describe();
  if (game.mine && (game.entry || game.status === "verified")) {
    offerEntering(byId("own-entry"), byId("entry-dialog", HTMLDialogElement), game, describe);
    byId("own-entry").hidden = false;
  }
  if (game.status && !game.mine)
    byId("run-actions").append(reportButton(game.id, game.entry?.name));
  offerSharing(game, "watch");
  const canRace = !game.secret && page.dataset.races?.split(" ").includes(game.replay.game);
  Object.assign(byId("race"), { href: addressesOf(game).race, hidden: !canRace });
  byId("race-later").hidden = !game.secret;
  page.ariaBusy = null;

  const viewer = new Viewer(byId("viewer"), recording);
  viewer.focus();
  // The keys work while the focus is in the viewer, and a click beside it drops the focus.
  page.addEventListener("click", () => document.activeElement === document.body && viewer.focus());
  if (!CALM.matches && !document.hidden) viewer.transport.play();
}
