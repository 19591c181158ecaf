/** Keeps a game that never pauses in step with the real clock, through reloads and sleep. */

import { request } from "../store/api.js";
import { PATIENCE } from "./new-game.js";

/** @import { Session } from "./session.js" */

/** A clock is behind the server's by the time that the deal took to arrive. More is sleep. */
const USUAL_LAG = PATIENCE + 500;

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
  /** @param {number} time */
  const takeUp = (time) => {
    if (!game.over && clock.running && time - clock.now() > USUAL_LAG) clock.set(time);
  };
  /** @type {number | undefined} */
  let wallAtStart;
  session.timed.listen(takeUp);
  ticked.listen(async () => {
    const wall = Date.now() - clock.now();
    const slept = wall - (wallAtStart ?? wall);
    wallAtStart = wall;
    if (slept > USUAL_LAG && !game.over) takeUp(await timeNow(session, clock.now() + slept));
  });
}
