/** The skin of the pipes, and the colours of groups. */

import { part } from "../../lib/dom.js";
import { preferences } from "../../store/device.js";

/** @type {Record<string, boolean>} */
const IS_PLAIN = { plain: true, brass: false };

/**
 * @param {import("../../board/stage.js").Stage} stage
 * @param {HTMLElement} element
 */
export function offerLooks(stage, element) {
  const skin = part(element, "skin", HTMLSelectElement);
  const groups = part(element, "colour-groups", HTMLInputElement);
  const showGroups = () => {
    groups.checked = stage.shownLooks.groups;
  };
  const follow = () => {
    const { skin: name, "colour-groups": coloured } = preferences.all;
    const looks = {
      plain: IS_PLAIN[String(name)],
      groups: typeof coloured === "boolean" ? coloured : undefined,
    };
    skin.value = looks.plain === undefined ? "auto" : String(name);
    if (looks.plain === stage.looks.plain && looks.groups === stage.looks.groups) return;
    stage.looks = looks;
    stage.refit();
  };
  skin.addEventListener("change", () => preferences.set("skin", skin.value));
  groups.addEventListener("change", () => preferences.set("colour-groups", groups.checked));
  preferences.changed.listen(follow);
  // Until it is chosen, the switch shows what suits the board.
  stage.laidOut.listen(showGroups);
  follow();
  showGroups();
}
