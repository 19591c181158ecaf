/** One picture and one sentence for each thing that Arcade brings. */

import { Stage } from "../../../board/stage.js";
import samples from "../../../draw/arcade/samples.js";
import { make } from "../../../lib/dom.js";
import { gettext } from "../../../lib/messages.js";
import { isDrop, NEW_AT, specialOf } from "../../../rules/arcade/level.js";

/** In the order in which they are met. @type {Record<string, string>} */
export const SENTENCES = {
  cross: gettext("Run through a cross both ways: each crossing pays more, and five pay a fortune."),
  bonus: gettext("A bonus pipe pays 750 if you lead the brew through it."),
  reservoir: gettext("A reservoir holds the brew four times as long, and pays 200."),
  drop: gettext("Bonus round: pieces drop down the columns and pay double, and you cannot lose."),
  gap: gettext("Brew that leaves by a gap in the wall comes back in on the other side."),
  pump: gettext("A pump drives the brew through the next four pieces at double speed and points."),
  "one-way": gettext("A one-way pipe pays double, but takes the brew only along its arrows."),
  end: gettext("Reach the goal first, then lead the brew into the end piece to clear the level."),
};

/** @type {Record<string, string>} */
const SPECIALS = {
  bonus: gettext("Next: treasure, with more bonus pipes."),
  pump: gettext("Next: the pump house, with more pumps."),
  gap: gettext("Next: broken walls, with more gaps."),
  reservoir: gettext("Next: the waterworks, with more reservoirs."),
  "one-way": gettext("Next: rush hour, with more one-way pipes."),
};

/**
 * What to show in the break before a level, if anything.
 * @param {number} level
 */
export function introductionTo(level) {
  const novelty = level === 1 ? "cross" : NEW_AT.get(level);
  if (novelty) return { name: novelty, sentence: SENTENCES[novelty] };
  if (isDrop(level)) return { name: "drop", sentence: gettext("Next: a bonus round.") };
  const special = specialOf(level);
  return special ? { name: special, sentence: SPECIALS[special] } : null;
}

export class Introduction {
  #picture = new Stage(make("div", { className: "sample" }));
  #words = make("p");
  element = make("div", { className: "introduction" }, this.#picture.element, this.#words);

  /** @param {{name: string, sentence: string}} what */
  show({ name, sentence }) {
    this.#words.textContent = sentence;
    const still = { moves: [], clock: { running: false }, tick: () => 0 };
    this.#picture.show(samples, { ...still, game: { name, over: false } });
    return this;
  }
}
