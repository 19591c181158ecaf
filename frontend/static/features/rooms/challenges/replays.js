import { onClick, part } from "../../../lib/dom.js";
import { request } from "../../../store/api.js";
import { Gallery } from "../gallery.js";
import { isJudged, ownRow } from "./challenge.js";
import { resultWords } from "./words.js";

/** @import { Challenge } from "./challenge.js" */

const OTHERS_AT_ONCE = 5;

/**
 * The reader's game beside the others', once it is over. It goes with room/parts/gallery.html.
 * @type {(element: HTMLElement, challenge: Challenge) => void}
 */
export function showReplays(element, challenge) {
  const gallery = new Gallery(element);
  let [skipped, showing] = [0, ""];

  async function show() {
    const { state, path } = challenge;
    const own = state && ownRow(state);
    if (!own || !isJudged(own)) return;
    const others = state.standings.filter((row) => !row.you && row.outcome);
    if (skipped >= others.length) skipped = 0;
    part(element, "gallery-more").hidden = others.length <= OTHERS_AT_ONCE;
    const rows = [own, ...others.slice(skipped, skipped + OTHERS_AT_ONCE)];
    const wanted = rows.map(({ number, name }) => [number, name]).join();
    if (wanted === showing) return;
    showing = wanted;
    const answers = await Promise.all(
      rows.map(({ number }) => request("GET", `${path}players/${number}/replay/`)),
    );
    if (wanted !== showing) return;
    const exhibits = rows.flatMap((row, index) => {
      const { ok, body } = answers[index];
      return ok ? { ...body, name: row.name, caption: resultWords(state.game, row) } : [];
    });
    const hasFailed = await gallery.show(exhibits).catch(() => true);
    // The next reading of the challenge tries again.
    if (hasFailed || answers.some(({ status }) => status === 0)) showing = "";
  }

  challenge.changed.listen(show);
  onClick(part(element, "gallery-more"), () => {
    skipped += OTHERS_AT_ONCE;
    show();
  });
}
