import { formatTime, formatTurns } from "../../../lib/format.js";
import { gettext } from "../../../lib/messages.js";
import { definitionOf } from "../../../rules/definitions.js";
import { formatScore } from "../../../shell/replays/commentary.js";

/** @import { Row } from "./challenge.js" */

/** @type {(game: string, row: Row) => string} */
export function resultWords(game, { status, outcome, remark }) {
  if (remark === "hidden") return gettext("Hidden");
  if (status === "playing") return gettext("Still playing");
  if (status === "pending") return gettext("Checking…");
  if (outcome?.score !== undefined) return formatScore(game, outcome.score);
  if (outcome?.status !== "solved") return gettext("Did not finish");
  const time = formatTime(outcome.time);
  if (definitionOf(game)?.order !== "turns") return time;
  return gettext("{title} · {time}", { title: formatTurns(outcome.turns ?? 0), time });
}

/** @type {Record<string, string>} */
export const REMARKS = {
  hinted: gettext("Played with a hint"),
  own_clock: gettext("Timed by their own device"),
  unranked: gettext("Not ranked"),
  hidden: gettext("A moderator has hidden this game"),
};
