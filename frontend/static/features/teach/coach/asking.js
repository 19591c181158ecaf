/** What both of the coach's views need: a player's solved games, and the worker's answers. */

import { findGame } from "../../../shell/replays/source.js";
import { storage } from "../../../store/device.js";
import { keptReplays } from "../../../store/replays.js";

/** @typedef {typeof import("./worker.js").JOBS} Jobs */

/** @type {Worker | undefined} */
let worker;
/** The worker answers in the order that it was asked. @type {{resolve: Function, reject: Function}[]} */
const waiting = [];

/** Starts the worker, which then stays, so that its code is loaded and compiled only once. */
export function wakeCoach() {
  if (worker) return worker;
  worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => waiting.shift()?.resolve(data);
  worker.onerror = (event) => {
    event.preventDefault();
    worker?.terminate();
    worker = undefined;
    for (const { reject } of waiting.splice(0)) reject(new Error(event.message));
  };
  return worker;
}

/**
 * Rejects if the worker cannot be loaded, or a job throws.
 * @template {keyof Jobs} J
 * @param {J} job
 * @param {Parameters<Jobs[J]>} values
 * @returns {Promise<ReturnType<Jobs[J]>>}
 */
export function askCoach(job, ...values) {
  wakeCoach().postMessage({ job, values });
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}

/**
 * The replays of some of the player's games, or null for one that is out of reach. The server is
 * asked only for those that the device lacks.
 * @param {string[]} ids
 */
export function replaysOf(ids) {
  const kept = new Map(keptReplays(storage).map(({ id, replay }) => [id, replay]));
  /** @param {string} id */
  const fetchReplay = async (id) => {
    const game = await findGame(id, "");
    return "replay" in game ? game.replay : null;
  };
  return Promise.all(ids.map((id) => kept.get(id) ?? fetchReplay(id)));
}
