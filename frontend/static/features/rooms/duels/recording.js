import { part, say } from "../../../lib/dom.js";
import { formatTime } from "../../../lib/format.js";
import { gettext, language } from "../../../lib/messages.js";
import { withName } from "../../../lib/names.js";
import { request } from "../../../store/api.js";

const DATE = new Intl.DateTimeFormat(language, { dateStyle: "long" });

/**
 * Fills in the offer for a player who has found nobody. It gives whether the server answered.
 * @param {HTMLElement} element
 */
export async function offerRecording(element) {
  const { ok, body } = await request("GET", "duels/recording/");
  if (!ok) return false;
  const { recording } = body;
  part(element, "recording").hidden = !recording;
  part(element, "no-recording").hidden = Boolean(recording);
  if (recording) {
    const { run, game, name, time, played_at } = recording;
    const sentence = gettext("{name} solved a board in {time} on {date}.", {
      time: formatTime(time),
      date: DATE.format(new Date(played_at)),
    });
    part(element, "recording-facts").replaceChildren(...withName(sentence, name));
    part(element, "race-recording", HTMLAnchorElement).href = `/race/${game}/?run=${run}&from=duel`;
  }
  say(recording ? gettext("Nobody yet. You can race a recording.") : gettext("Nobody yet"));
  return true;
}
