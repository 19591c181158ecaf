/** A duel's score, its result and the ways out of it. It goes with duel/duel.html. */

import { ask } from "../../../lib/ask.js";
import { make, onClick, part, say, setText } from "../../../lib/dom.js";
import { gettext } from "../../../lib/messages.js";
import { everyMoment, formatSeconds, secondsUntil, timeLeft } from "../time-left.js";
import { followDuel } from "./following.js";
import { showScore } from "./scoreboard.js";
import { isOver, nameOf, ownSide, reasonOf, sidesOf, titleOf, whyUnrated } from "./words.js";

/**
 * @import { Room } from "../room.js"
 * @import { Duel } from "./words.js"
 */

/** For screen readers. @param {Duel} duel */
function inBrief(duel) {
  const own = ownSide(duel);
  const sentences = [
    isOver(duel) ? make("p", {}, ...titleOf(duel)).textContent : "",
    ...sidesOf(duel).map((side) =>
      gettext("Rounds won by {name}: {wins}.", { name: nameOf(side), wins: side.wins }),
    ),
    own?.new_rating ? gettext("Your rating is now {rating}.", { rating: `${own.new_rating}` }) : "",
  ];
  return sentences.join(" ").trim();
}

export class DuelView {
  /** @type {Duel | undefined} */
  #duel;

  /**
   * @param {HTMLElement} element
   * @param {Room} room
   * @param {(name: string) => void} report offers to report the opponent
   */
  constructor(element, room, report) {
    this.element = element;
    this.room = room;
    followDuel(room).listen((duel) => this.#show(duel));
    onClick(part(element, "leave-duel"), () => this.#leave());
    onClick(
      part(element, "report-rival"),
      () => this.#duel && report(nameOf(sidesOf(this.#duel)[1])),
    );
    everyMoment(() => {
      setText(part(element, "headline-clock"), timeLeft(room));
      this.#showForfeit();
    });
  }

  /** @param {Duel} duel */
  #show(duel) {
    const { element } = this;
    const own = ownSide(duel);
    if (this.#duel && inBrief(duel) !== inBrief(this.#duel)) say(inBrief(duel));
    this.#duel = duel;
    part(element, "headline").replaceChildren(...titleOf(duel));
    part(element, "duel-reason").replaceChildren(...reasonOf(duel));
    setText(part(element, "duel-unrated"), whyUnrated(duel.unrated));
    for (const body of element.querySelectorAll(".scoreboard tbody")) showScore(body, duel);
    const isIn = own && !own.left && !isOver(duel);
    part(element, "leave-duel").hidden = !isIn;
    part(element, "find-another").hidden = Boolean(isIn);
    part(element, "report-rival").hidden = !own || sidesOf(duel)[1].name === null;
  }

  #showForfeit() {
    const moment = this.#duel?.forfeit_at;
    const time = moment && formatSeconds(secondsUntil(moment, this.room));
    const warning = time ? gettext("A player is away, and has {time} to return.", { time }) : "";
    setText(part(this.element, "duel-forfeit"), warning);
  }

  async #leave() {
    const number = this.#duel && ownSide(this.#duel)?.number;
    const loss = gettext("Leaving counts as a loss.");
    if (await ask(gettext("Leave this duel?"), loss, gettext("Leave"))) {
      await this.room.ask("DELETE", `players/${number}/`);
      part(this.element, "headline").focus();
    }
  }
}
