/** The buttons of hints and tools. What lies behind them is loaded only when it is needed. */

import { byId, isElsewhere, keyName, onClick, setText } from "../lib/dom.js";

/** @import { PuzzlePage } from "../shell/puzzle-page.js" */

/**
 * Loads something once, and tries again later if the network failed.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T | undefined>}
 */
function lazily(load) {
  /** @type {Promise<T | undefined> | null} */
  let loading = null;
  return () => {
    loading ??= load().catch(() => {
      loading = null;
      setText("advice", "Hints and tools could not be loaded. Check your connection and reload.");
      return undefined;
    });
    return loading;
  };
}

/**
 * @param {PuzzlePage} page
 * @returns the teacher, for a page that offers the lesson
 */
export function offerExtras(page) {
  const tools = lazily(async () => (await import("../features/tools/equip.js")).equip(page));
  const teacher = lazily(async () =>
    (await import("../features/teach/teacher.js")).makeTeacher(page),
  );
  const hintButton = document.getElementById("hint");
  const hint = async () => (await teacher())?.hint();

  page.opened.listen(() => {
    setText("advice", "");
    for (const part of [hintButton, byId("open-tools"), byId("afterwards")])
      part?.toggleAttribute("hidden", !page.pipes);
    if (page.pipes) tools();
  });
  onClick("show-how", async () => (await teacher())?.showHow());
  hintButton?.addEventListener("click", hint);
  byId("game").addEventListener("keydown", (event) => {
    const wanted = keyName(event) === "h" && !event.repeat && !isElsewhere(event);
    if (wanted && hintButton?.getClientRects().length && !page.cards.current) hint();
  });
  return teacher;
}
