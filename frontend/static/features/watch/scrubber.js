import { make, part } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext } from "../../lib/messages.js";

/** @import { Transport } from "./transport.js" */

const BARS = 60;
/** A level's number is shown if it lies this part of the whole past the last one shown. */
const LABEL_ROOM = 0.07;

/**
 * A slider over a picture of the game: how busy the player was, and where each level began.
 * @param {HTMLElement} element
 * @param {Transport} transport
 * @returns {(place: string) => void} moves it to the present, which `place` gives in words
 */
export function scrubber(element, transport) {
  const slider = part(element, "slider", HTMLInputElement);
  const length = Math.max(1, transport.length);
  slider.max = String(length);
  part(element, "pace").append(...paceBars(transport, length));
  part(element, "levels").append(...levelMarks(transport.levels, length));
  slider.addEventListener("input", () => transport.seek(slider.valueAsNumber));

  // The game waits under a finger, and goes on when it is let go.
  slider.addEventListener("pointerdown", () => {
    if (!transport.playing) return;
    transport.pause();
    const held = new AbortController();
    const letGo = () => {
      held.abort();
      if (!transport.ended) transport.play();
    };
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, letGo, { signal: held.signal });
  });

  const whilePlaying = gettext("Playing, {length} in all", { length: formatClock(length) });
  let told = "";
  return (place) => {
    slider.valueAsNumber = transport.time;
    element.style.setProperty("--played", `${(100 * transport.time) / length}%`);
    // A screen reader would read out every change of a running slider.
    const words = transport.playing ? whilePlaying : place;
    if (words !== told) slider.ariaValueText = words;
    told = words;
  };
}

/** @type {(transport: Transport, length: number) => HTMLElement[]} */
function paceBars({ playback }, length) {
  const counts = Array(BARS).fill(0);
  for (const [time] of playback.replay.moves)
    counts[Math.min(BARS - 1, Math.floor((BARS * time) / length))]++;
  const most = Math.max(1, ...counts);
  return counts.map((moves) => {
    const bar = make("span");
    bar.style.height = `${(100 * moves) / most}%`;
    return bar;
  });
}

/** @type {(levels: number[], length: number) => HTMLElement[]} */
function levelMarks(levels, length) {
  let labelled = -1;
  return levels.map((start, index) => {
    const share = start / length;
    const hasRoom = share - labelled >= LABEL_ROOM && share < 1 - LABEL_ROOM / 2;
    if (hasRoom) labelled = share;
    const mark = make("span", {}, hasRoom ? String(index + 1) : "");
    mark.style.left = `${100 * share}%`;
    return mark;
  });
}
