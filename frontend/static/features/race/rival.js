import { part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { playerName, withName } from "../../lib/names.js";
import { Ghost } from "./ghost.js";
import { followLanes, sayHeadline } from "./lanes.js";
import { finishOf } from "./lead.js";

/**
 * @import { GamePage } from "../../shell/game-page.js"
 * @import { Match } from "../../shell/match.js"
 * @import { Result } from "../../shell/replays/commentary.js"
 * @import { Loaded } from "../../shell/replays/recording.js"
 * @typedef {Pick<import("../../shell/replays/source.js").Watched, "entry" | "mine">} Player
 */

/**
 * A recorded game that races every game opened on a page, however that was dealt and is kept:
 * its ghost, the lanes, and who won on the result card. It goes with race/lanes.html.
 */
export class Rival {
  #ghost;

  /**
   * @param {GamePage<any>} page
   * @param {Loaded} recording
   * @param {Player} player who played it
   */
  constructor(page, recording, player) {
    this.page = page;
    this.recording = recording;
    this.player = player;
    this.#ghost = new Ghost(part(page.element, "ghost"), recording);
    if (player.entry) part(page.element, "rival").replaceChildren(playerName(player.entry.name));
    if (page.match) this.#follow(page.match);
    page.opened.listen(({ match }) => this.#follow(match));
    page.resultShown.listen(({ match }) => this.#showResult(match));
  }

  /** @param {Match} match */
  #follow(match) {
    const lanes = part(this.page.element, "lanes");
    followLanes(lanes, match, this.#ghost.follow(match), this.recording);
  }

  /** @param {Match} match */
  #showResult({ game }) {
    const { commentary, outcome } = this.recording;
    const { result: card } = this.page;
    const { words } = finishOf(commentary.order, game.outcome(), outcome, commentary.margin);
    const mine = commentary.result(game.outcome());
    setText(part(card.element, "result-title"), words);
    setText(part(card.element, "result-figure"), mine.figure);
    setText(part(card.element, "result-detail"), gettext("You: {figure}, {detail}.", mine));
    card.tell(...this.#tell(commentary.result(outcome)));
    sayHeadline(words);
  }

  /** @param {Result} result */
  #tell(result) {
    const { entry, mine } = this.player;
    if (entry) return withName(gettext("{name}: {figure}, {detail}.", result), entry.name);
    return mine
      ? [gettext("Your ghost: {figure}, {detail}.", result)]
      : [gettext("The ghost: {figure}, {detail}.", result)];
  }
}
