/** The server's clock and chores, which the Python side of the test does when it is asked. */

import { createInterface } from "node:readline";

const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
let ahead = 0;

/** The time by the server's clock, which the devices' clocks agree with. */
export const now = () => Date.now() + ahead;

/** @param {"nothing" | "close runs" | "next day"} chore */
export async function have(chore) {
  console.log(chore);
  ahead = Number((await answers.next()).value) - Date.now();
}

/** Ends the talk with a result. */
export function finish(result) {
  console.log(JSON.stringify(result));
  process.stdin.destroy();
}
