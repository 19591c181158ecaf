/** Points as they are won and lost on a Pipe Rush table. */

import { formatNumber } from "../lib/messages.js";
import { progress } from "./geometry.js";

/**
 * @import { Scene } from "./drawing.js"
 * @import { Award, Laying } from "../rules/laying.js"
 * @import { Painter } from "./painter.js"
 */

export const AWARD_TIME = 1000;

/**
 * The sum of the latest gains that came with no pause between them, and the last of them.
 * @param {Award[]} awards
 */
function runningTotal(awards) {
  const gains = awards.filter(({ points }) => points > 0);
  const first = gains.findLastIndex(
    ({ time }, index) => !index || time - gains[index - 1].time > AWARD_TIME,
  );
  const total = gains.slice(first).reduce((sum, { points }) => sum + points, 0);
  return { total, last: gains.at(-1) };
}

/** @type {(painter: Painter, game: Laying, scene: Scene) => void} */
export function drawAwards(painter, { awards }, { time }) {
  const { layout, palette } = painter;
  /** @param {Award} award */
  const fade = (award) => {
    painter.opacity = Math.min(1, 3 * (1 - progress(time, award.time, AWARD_TIME)));
    return painter.opacity;
  };
  const loss = awards.findLast(({ points }) => points < 0);
  if (loss && fade(loss)) painter.tag(layout.spot(loss.cell), `−${-loss.points}`, palette.danger);
  const { total, last } = runningTotal(awards);
  if (last && fade(last)) {
    // It keeps to the wall that the brew is not near.
    const row = layout.spot(last.cell)[1] < 2 ? layout.rows - 0.6 : -0.4;
    painter.tag([(layout.columns - 1) / 2, row], `+${formatNumber(total)}`, palette.good);
  }
  painter.opacity = 1;
}
