import { followAttempt } from "./attempt.js";

/** The day that the address asks to practise, if any. */
export const practiceDay = () => new URLSearchParams(location.search).get("practice")?.trim();

/**
 * Opens the practice that the address asks for, or else the player's attempt.
 * @param {import("./page.js").DailyPage} page
 */
export async function play(page) {
  const day = practiceDay();
  if (day) (await import("./practice.js")).practise(page, day);
  else followAttempt(page);
  page.today.ask();
}
