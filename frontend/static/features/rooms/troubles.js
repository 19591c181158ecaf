import { part, setText } from "../../lib/dom.js";

/**
 * Shows a room once it is read, and whatever goes wrong. It goes with room/parts/troubles.html.
 * @param {HTMLElement} element
 * @param {import("./room.js").Room} room
 */
export function showTroubles(element, room) {
  const [offline, refusal] = [part(element, "out-of-reach"), part(element, "refusal")];
  const contents = part(element, "contents");
  room.changed.listen(([{ round, you, kind }, before]) => {
    contents.hidden = false;
    Object.assign(element.dataset, { kind, stage: round?.state ?? "lobby" });
    element.toggleAttribute("data-member", Boolean(you));
    if (round?.number !== before?.round?.number) setText(refusal, "");
  });
  room.reached.listen((isReached) => {
    offline.hidden = isReached;
  });
  addEventListener("offline", () => room.read());
  addEventListener("online", () => room.read());
  room.answered.listen((reason) => setText(refusal, reason));
  room.lost.listen((reason) => {
    contents.hidden = true;
    part(element, "shut-out").hidden = false;
    setText(part(element, "shut-out-reason"), reason);
    part(element, "shut-out-reason").focus();
  });
}
