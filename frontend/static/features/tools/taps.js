/** The kinds of tap that no button shows. Each lasts only as long as its advice is to be seen. */

import { onClick, part } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";

/** @type {Record<string, string>} */
const TAP_ADVICE = {
  note: gettext(
    "Tap near an edge for “pipe”, again for “no pipe”, and again to clear it. Choose “Turn” to stop.",
  ),
  half: gettext("A tap now makes a half turn. Choose “Turn” to stop."),
};

/**
 * @param {import("../../games/pipes/page.js").PipesPage} page
 * @param {import("../../shell/advice.js").Advice} advice
 * @returns {(kind: string) => void} chooses one
 */
export function offerTaps(page, advice) {
  const author = Symbol("taps");
  const isChosen = () => page.tapKind in TAP_ADVICE;
  advice.changed.listen(() => {
    if (isChosen() && advice.author !== author) page.setTapKind("cw");
  });
  onClick(part(page.element, "taps"), () => isChosen() || advice.withdraw(author));
  return (kind) => {
    page.setTapKind(kind);
    advice.show(author, TAP_ADVICE[kind]);
  };
}
