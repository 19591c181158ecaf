/** What the challenge's page says before and after the attempt. */

import { ask } from "../../../lib/ask.js";
import { onClick, part, setText } from "../../../lib/dom.js";
import { gettext } from "../../../lib/messages.js";
import { withName } from "../../../lib/names.js";
import { request } from "../../../store/api.js";
import { isJudged, ownRow, senderOf } from "./challenge.js";
import { resultWords } from "./words.js";

/** @import { Challenge, Row, State } from "./challenge.js" */

/** @type {(own: Row, sender: Row) => string} */
function verdictOf({ rank }, sender) {
  if (rank === sender.rank) return rank ? gettext("A draw with {name}") : gettext("No winner");
  const hasWon = (rank ?? Infinity) < (sender.rank ?? Infinity);
  return hasWon ? gettext("You beat {name}") : gettext("{name} wins this one");
}

/**
 * A headline with a gap for the sender's name, and the line below it.
 * @type {(state: State) => [string, string] | null} null while the reader's verdict is to come
 */
function wordsOf(state) {
  const [own, sender] = [ownRow(state), senderOf(state)];
  const result = resultWords(state.game, sender);
  if (state.mine) {
    const advice = gettext("Send the link. The home page tells you when someone has played.");
    return [gettext("Your challenge"), advice];
  }
  if (!own) {
    const aim = sender.rank
      ? gettext("The result to beat: {result}", { result })
      : gettext("Can you finish this board?");
    return [gettext("{name} challenges you"), aim];
  }
  if (!isJudged(own)) return null;
  const yours = gettext("Your result: {result}", { result: resultWords(state.game, own) });
  return [verdictOf(own, sender), yours];
}

/** @type {(element: HTMLElement, challenge: Challenge) => void} */
export function showLobby(element, challenge) {
  const headline = part(element, "headline");
  let shown = "";
  challenge.changed.listen((state) => {
    const words = wordsOf(state) ?? (headline.textContent ? null : [gettext("Checking…"), ""]);
    const { name } = senderOf(state);
    part(element, "contents").hidden = false;
    part(element, "invite").hidden = !ownRow(state);
    part(element, "close-challenge").hidden = !state.mine;
    // The same words would be read out again.
    if (!words || shown === `${words}${name}`) return;
    shown = `${words}${name}`;
    headline.replaceChildren(...withName(words[0], name));
    setText(part(element, "headline-advice"), words[1]);
  });
  challenge.troubled.listen((reason) => setText(part(element, "refusal"), reason));
  challenge.closed.listen((reason) => {
    part(element, "contents").hidden = true;
    part(element, "closed").hidden = false;
    setText(part(element, "closed-reason"), reason);
    part(element, "closed-reason").focus();
  });

  onClick(part(element, "close-challenge"), async () => {
    const effect = gettext("The link stops working, and the standings are deleted.");
    if (!(await ask(gettext("Close this challenge?"), effect, gettext("Close it")))) return;
    const { ok, body } = await request("DELETE", challenge.path);
    if (!ok) return challenge.troubled.send(body.error);
    challenge.rest();
    challenge.closed.send(gettext("The challenge is closed."));
  });
}
