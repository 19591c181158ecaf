/** The server's word on runs that have just ended, as it comes without asking. */

import { language } from "../lib/messages.js";
import { Signal } from "../lib/signal.js";
import { outbox } from "./device.js";
import { nullAfter } from "./live.js";
import { socket } from "./socket.js";

const OWN_TOPIC = "me";
/** News may be lost, so after this long the caller asks. */
const PATIENCE = 3000;
/** Ranks move, so a run is not kept for longer. */
const FRESH = 5000;

/** Runs with their verdicts, by id. @type {Map<string, any>} */
const judged = new Map();
/** The runs that ended while the socket was listening. @type {Set<string>} */
const expected = new Set();
const changed = new Signal();
let isListening = false;

/** Opens the socket, which then carries moves too. For a player who has a run. */
export function listenForVerdicts() {
  if (isListening) return;
  isListening = true;
  socket.watch(OWN_TOPIC, {
    // The answer to an entry is never older than the verdict, but may overtake it.
    hear: ({ type, run }) => type === "run" && !judged.has(run.id) && keep(run),
    refresh() {
      expected.clear();
      changed.send();
    },
    refused() {
      isListening = false;
    },
  });
}

/**
 * The run without its replay, if its verdict has just come or is about to. Otherwise null: ask.
 * @param {string} id
 */
export async function verdictOf(id) {
  const patience = nullAfter(PATIENCE).then(() => expected.delete(id));
  while (expected.has(id) && !judged.has(id)) await Promise.race([patience, nextChange()]);
  const run = judged.get(id) ?? null;
  // News is the same for all of a player's pages, so its sentences are English.
  return (run?.reason || run?.review) && language !== "en-GB" ? null : run;
}

/** @type {() => Promise<void>} */
const nextChange = () =>
  new Promise((resolve) => {
    const stop = changed.listen(() => resolve(stop()));
  });

/** @param {any} run */
function keep(run) {
  judged.set(run.id, run);
  expected.delete(run.id);
  setTimeout(() => judged.get(run.id) === run && judged.delete(run.id), FRESH);
  changed.send();
}

outbox.answered.listen(({ letter, answer: { ok, body } }) => {
  if (!ok) return;
  if (body.status === "pending") {
    if (letter.run && socket.isHearing(OWN_TOPIC)) expected.add(letter.run);
  } else if (letter.path.endsWith("/entry/")) keep(body);
});
