import { formatTime } from "../lib/format.js";

/**
 * Why a run ranks by another time than its own clock's, or "" if it does not.
 * @param {{ranked_time?: number | null, outcome?: {time: number} | null, paused?: boolean}} run
 */
export function whyRankedTime({ ranked_time: ranked, outcome, paused }) {
  if (!ranked || ranked === outcome?.time) return "";
  return paused
    ? `This game ranks as ${formatTime(ranked)}, because the server’s clock ran on during the pause.`
    : `This game ranks as ${formatTime(ranked)}, because its finish reached the server over a second late.`;
}
