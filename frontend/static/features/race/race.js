/** Turns a game's page into a race against a replay. Nothing of a race is saved or uploaded. */

import { byId, onClick, say, setText } from "../../lib/dom.js";
import { playerName } from "../../lib/names.js";
import { localGame } from "../../shell/new-game.js";
import { Playback } from "../../shell/playback.js";
import { showCaption } from "../../shell/replays/caption.js";
import { resultWords } from "../../shell/replays/commentary.js";
import { packReplay } from "../../shell/replays/link.js";
import { explain, openGame } from "../../shell/replays/open.js";
import { offerSharing } from "../../shell/replays/share.js";
import { addressesOf, LINK } from "../../shell/replays/source.js";
import { Session } from "../../shell/session.js";
import { Ghost } from "./ghost.js";
import { followLanes } from "./lanes.js";
import { finishOf } from "./lead.js";

/**
 * @import { GamePage } from "../../shell/game-page.js"
 * @import { Loaded } from "../../shell/replays/recording.js"
 * @import { Watched } from "../../shell/replays/source.js"
 */

const UNRANKED = "Races are unranked.";

/**
 * @param {GamePage<any>} page
 * @param {() => void} uncover hands the board to the player
 */
export async function raceOn(page, uncover) {
  const id = new URLSearchParams(location.search).get("run")?.trim() ?? "";
  const opened = await openGame(id, byId("game"));
  if (!opened) return;
  const { game, recording } = opened;
  const { race } = addressesOf(game);
  if (game.secret) explain({ trouble: "secret" }, byId("game"));
  else if (!race.startsWith(location.pathname)) location.replace(race);
  else setUp(page, uncover, game, recording);
}

/** @type {(page: GamePage<any>, uncover: () => void, game: Watched, recording: Loaded) => void} */
function setUp(page, uncover, game, recording) {
  const { Rules, drawing, replay, outcome } = recording;
  const { moves: _, ...header } = replay;
  /** @param {string} nameless */
  const nameOr = (nameless) => (game.entry ? playerName(game.entry.name) : nameless);
  const ghostName = game.mine ? "Your ghost" : "The ghost";
  const share = offerSharing(game, "race");
  const ghost = new Ghost(recording);
  const wholeGame = new Playback(Rules, replay, { running: false, now: () => Infinity });
  wholeGame.tick();

  /** @param {import("../../shell/match.js").Match} match */
  const follow = (match) => followLanes(match, ghost.follow(match), wholeGame.game);

  function start() {
    const session = new Session("", Rules, localGame(header, null, UNRANKED));
    session.begin();
    page.open(session, drawing);
    follow(session.match);
    uncover();
  }

  page.resultShown.listen(async ({ match }) => {
    const mine = match.game.outcome();
    const { words } = finishOf(replay.game, mine, outcome);
    const [yours, theirs] = [resultWords(replay, mine), resultWords(replay, outcome)];
    setText("result-title", words);
    setText("result-figure", yours.figure);
    setText("result-detail", `You: ${yours.figure}, ${yours.detail}.`);
    byId("standing").replaceChildren(nameOr(ghostName), `: ${theirs.figure}, ${theirs.detail}.`);
    say(`${words}.`);
    /** @type {Watched} */
    const own = { id: LINK, replay: match.replay, table: null, mine: true, local: true };
    byId("send-mine").onclick = () => share(own);
    const href = addressesOf(own, await packReplay(own.replay)).watch;
    Object.assign(byId("watch"), { href, hidden: false });
  });

  showCaption(game, recording);
  byId("rival").replaceChildren(nameOr("Ghost"));
  byId("watch-ghost", HTMLAnchorElement).href = addressesOf(game).watch;
  byId("race-private").hidden = !game.mine || Boolean(game.shared || game.local);
  byId("share-dialog").addEventListener("close", () => {
    byId("race-private").hidden ||= Boolean(game.shared);
  });
  for (const id of ["start", "again"]) onClick(id, start);
  for (const button of document.querySelectorAll("[data-again]"))
    button.addEventListener("click", start);
  page.showBackdrop(Rules, { ...header, moves: [] }, drawing);
  if (page.match) follow(page.match);
  page.cards.show("menu");
}
