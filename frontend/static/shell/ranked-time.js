import { formatTime } from "../lib/format.js";
import { gettext } from "../lib/messages.js";

/**
 * Why a run ranks by another time than its own clock's, or "" if it does not.
 * @param {{ranked_time?: number | null, outcome?: {time: number} | null, paused?: boolean}} run
 */
export function whyRankedTime({ ranked_time: ranked, outcome, paused }) {
  if (!ranked || ranked === outcome?.time) return "";
  const time = formatTime(ranked);
  return paused
    ? gettext("This game ranks as {time}, because the server’s clock ran on during the pause.", {
        time,
      })
    : gettext(
        "This game ranks as {time}, because its finish reached the server over a second late.",
        { time },
      );
}
