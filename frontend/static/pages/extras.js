/** The buttons of hints, tools and controls. What lies behind them is loaded only when it is needed. */

import { byId, isElsewhere, keyName, onClick, part } from "../lib/dom.js";
import { gettext } from "../lib/messages.js";
import { Advice } from "../shell/advice.js";

/**
 * Loads something once, and tries again later if the network failed.
 * @template T
 * @param {Advice} advice
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T | undefined>}
 */
function lazily(advice, load) {
  /** @type {Promise<T | undefined> | null} */
  let loading = null;
  return () => {
    loading ??= load().catch(() => {
      loading = null;
      advice.show(
        null,
        gettext("Hints and tools could not be loaded. Check your connection and reload."),
      );
      return undefined;
    });
    return loading;
  };
}

/**
 * @param {import("../games/pipes/page.js").PipesPage} page
 * @param {boolean} withHints
 * @returns the teacher, for a page that offers the lesson
 */
export function offerExtras(page, withHints = true) {
  const { element } = page;
  const advice = new Advice(part(element, "advice"));
  const dialogs = {
    tools: byId("tools", HTMLDialogElement),
    copy: byId("copy", HTMLDialogElement),
  };
  const tools = lazily(advice, async () =>
    (await import("../features/tools/equip.js")).equip(page, advice, dialogs),
  );
  const teacher = lazily(advice, async () =>
    (await import("../features/teach/teacher.js")).makeTeacher(page, advice),
  );
  const swipes = lazily(
    advice,
    async () => new (await import("../features/controls/swipe.js")).Swipes(page),
  );
  const chooser = lazily(advice, () => import("../features/controls/chooser.js"));
  const hint = async () => (await teacher())?.hint();

  page.opened.listen(() => {
    advice.show(null);
    part(element, "hint").hidden = !(withHints && page.pipes);
    part(element, "open-tools").hidden = part(element, "afterwards").hidden = !page.pipes;
    tools();
    swipes();
  });
  for (const button of document.querySelectorAll("[data-controls]"))
    button.addEventListener("click", async () => (await chooser())?.chooseControl());
  onClick(part(element, "show-how"), async () => (await teacher())?.showHow());
  onClick(part(element, "hint"), hint);
  onClick(part(element, "open-tools"), async () => (await tools())?.());
  element.addEventListener("keydown", (event) => {
    const wanted = keyName(event) === "h" && !event.repeat && !isElsewhere(event);
    if (wanted && withHints && page.pipes && !page.isTeaching && !page.cards.current) hint();
  });
  return teacher;
}
