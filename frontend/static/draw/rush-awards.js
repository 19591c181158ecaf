/** Points as they are won and lost on a Pipe Rush table. */

import { formatNumber } from "../lib/messages.js";
import { easeOut, progress } from "./geometry.js";
import { box } from "./shapes.js";

/**
 * @import { Scene } from "./drawing.js"
 * @import { Award, Laying } from "../rules/laying.js"
 * @import { Painter } from "./painter.js"
 */

export const AWARD_TIME = 1000;
const SWELL_TIME = 200;

/**
 * The sum of the latest gains that came with no pause between them, and the last of them.
 * @param {Award[]} awards
 */
export function runningTotal(awards) {
  const gains = awards.filter(({ points }) => points > 0);
  const first = gains.findLastIndex(
    ({ time }, index) => !index || time - gains[index - 1].time > AWARD_TIME,
  );
  const total = gains.slice(first).reduce((sum, { points }) => sum + points, 0);
  return { total, last: gains.at(-1) };
}

/** @type {(painter: Painter, game: Laying, scene: Scene) => void} */
export function drawAwards(painter, { awards }, { time, calm }) {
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
    const row = layout.spot(last.cell)[1] < 2 ? layout.rows - 0.85 : -0.15;
    const swell = calm ? 1 : 1.2 - 0.2 * easeOut(progress(time, last.time, SWELL_TIME));
    const text = `+${formatNumber(total)}`;
    /** @type {import("./painter.js").Paint} */
    const paint = (pen) => {
      // Browsers round up fonts of less than a pixel.
      pen.scale(swell / 100, swell / 100);
      const width = 30 + 21 * text.length;
      box(pen, -width / 2, -27, width, 54, 27, palette.good);
      pen.font = "700 36px system-ui, sans-serif";
      Object.assign(pen, { fillStyle: "#fff", textAlign: "center", textBaseline: "middle" });
      pen.fillText(text, 0, 2);
    };
    painter.at([(layout.columns - 1) / 2, row], paint, 1.1);
  }
  painter.opacity = 1;
}
