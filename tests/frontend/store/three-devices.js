/** Usage: node three-devices.js SERVER SEED HISTORIES. Prints what the histories exercised. */

import fc from "fast-check";
import { FATES } from "./link.js";
import { finish, have } from "./server.js";
import { World } from "./world.js";

const WEIGHTS = {
  turn: 10,
  packet: 16,
  send: 6,
  focus: 3,
  choose: 3,
  drain: 2,
  new: 1,
  pause: 1,
  reload: 1,
  solve: 3,
  "close runs": 1,
  "next day": 1,
};

const [url, seed, histories] = process.argv.slice(2);
const actions = Object.entries(WEIGHTS).flatMap(([action, weight]) => Array(weight).fill(action));
const step = fc.noBias(
  fc.record({
    action: fc.constantFrom(...actions),
    tab: fc.nat(3),
    number: fc.nat(47),
    fate: fc.constantFrom(...FATES),
  }),
);
const tally = { choices: 0, solved: 0, runs: 0, solvedApart: 0, days: 0 };

await have("nothing");
await fc.assert(
  fc.asyncProperty(fc.noBias(fc.array(step, { maxLength: 160, size: "max" })), async (steps) => {
    const world = await World.open(url, tally);
    for (const next of steps) await world.step(next);
    await world.checkEnding();
  }),
  {
    seed: Number(seed),
    numRuns: Number(histories),
    includeErrorInReport: true,
    endOnFailure: true,
  },
);
finish(tally);
