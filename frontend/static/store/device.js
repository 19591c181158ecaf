/** What this page keeps for the present player, wired to the real browser. */

import { Signal } from "../lib/signal.js";
import { cookie, GUEST, page, presentOwner, request } from "./api.js";
import { PlayerStorage } from "./storage.js";
import { joinGuest, Store } from "./store.js";

const SEND_INTERVAL = 5000;

const store = new Store(new PlayerStorage(page.owner), request);
export const { storage, outbox, hinted, preferences, records, saves, runs } = store;

/** Null for a guest, whose games stay on the device. @type {import("./cloud.js").Cloud | null} */
export let cloud = null;
/** Sent when the cloud has been asked something. */
export const synced = new Signal();

/** Sends all that waits. */
export function flush() {
  outbox.flush();
  if (cloud) cloud.push();
  else syncHistory();
}

/** @type {import("./cloud-history.js").CloudHistory | undefined} */
let guestHistory;

/**
 * Resolves once the server has had its chance to hear of every game that has ended. A guest sends
 * only runs: the server needs their ends for the streak, and for their replays.
 * @param {boolean} pull whether to ask what an account's other devices have played
 */
export async function syncHistory(pull = false) {
  try {
    if (page.owner !== GUEST) {
      await startCloud();
      await Promise.all([cloud?.history.send(), pull && cloud?.history.fetch()]);
    } else if (records.unsentRuns.length) {
      const { CloudHistory } = await import("./cloud-history.js");
      guestHistory ??= new CloudHistory(store, true);
      await guestHistory.send();
    }
  } catch {
    // A module that could not be fetched is asked for again at the next turn.
  }
}

function takeInGuest() {
  page.owner = presentOwner();
  storage.owner = page.owner;
  if (page.owner !== GUEST) joinGuest(new PlayerStorage(GUEST), store);
}

async function startCloud() {
  const { Cloud } = await import("./cloud.js");
  if (cloud) return;
  cloud = new Cloud(store);
  cloud.exchanged.listen(() => synced.send());
  cloud.pull();
}

/** A guest's game carries on through a sign-in. After a sign-out, nothing of it may stay in view. */
async function followOwner() {
  if (page.owner !== presentOwner()) {
    if (page.owner !== GUEST) return location.reload();
    takeInGuest();
  }
  saves.notice();
  if (page.owner !== GUEST && !cloud) await startCloud();
}

// A module that could not be fetched is asked for again at the next turn.
const look = () => followOwner().catch(() => {});

async function catchUp() {
  await look();
  outbox.flush();
  if (cloud) cloud.pull();
  else syncHistory();
}

const deleted = cookie("forget");
if (deleted) {
  const theirs = new PlayerStorage(deleted);
  for (const name of theirs.names()) theirs.remove(name);
  // biome-ignore lint/suspicious/noDocumentCookie: older browsers have no Cookie Store.
  document.cookie = "forget=; max-age=0; path=/";
}

// Before any page reads a save. It must not wait: Safari would run the pages meanwhile.
takeInGuest();

catchUp();
setInterval(() => look().then(flush), SEND_INTERVAL);
addEventListener("storage", look);
addEventListener("online", catchUp);
addEventListener("focus", catchUp);
addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", () => (document.hidden ? flush() : catchUp()));
