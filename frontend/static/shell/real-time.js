/** Keeps a game that never pauses in step with the real clock, through reloads and sleep. */

import { request } from "../store/api.js";
import { LONGEST_DEAL } from "../store/runs.js";

/** @import { Session } from "./session.js" */

/** How long the game stands still for the server's word on the time. */
const PATIENCE = 2000;
/** A clock is behind the server's by the time that the deal took to arrive. More is sleep. */
const LONGEST_LAG = LONGEST_DEAL + 500;
/** A smaller gap between the steady clock and the wall clock is not worth a jump. */
const SHORTEST_SLEEP = 2500;

/**
 * The game time now: the server's word for a run, else by the device's wall clock, which can jump.
 * @param {Session} session
 * @param {number} guess
 */
async function timeNow({ facts }, guess) {
  const answer = facts.run ? await request("GET", `runs/${facts.run}/`, undefined, PATIENCE) : null;
  return answer?.ok ? answer.body.elapsed : guess;
}

/**
 * Sets a resumed game's clock to where it would be had the page stayed open, and starts it.
 * @param {Session} session
 */
export async function rejoin(session) {
  const { clock } = session.match;
  const [reached, asked] = [clock.now(), Date.now()];
  const away = asked - (Number(session.facts.savedAt) || asked);
  clock.set(Math.max(reached, await timeNow(session, reached + away)));
  clock.run();
}

/**
 * The steady clock can stop while the device sleeps. A gap between it and the wall clock is the sign.
 * @param {Session} session
 */
export function catchUpAfterSleep(session) {
  const { clock, game, ticked } = session.match;
  /** @type {(time: number, allowance: number) => void} */
  const takeUp = (time, allowance) => {
    if (!game.over && clock.running && time - clock.now() > allowance) clock.set(time);
  };
  /** @type {number | undefined} */
  let wallAtStart;
  session.timed.listen((time) => takeUp(time, LONGEST_LAG));
  ticked.listen(async () => {
    const wall = Date.now() - clock.now();
    const slept = wall - (wallAtStart ?? wall);
    wallAtStart = wall;
    if (slept <= SHORTEST_SLEEP || game.over) return;
    takeUp(await timeNow(session, clock.now() + slept), SHORTEST_SLEEP);
  });
}
