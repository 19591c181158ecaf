/** What this page keeps for the present player, wired to the real browser. */

import { cookie, request } from "./api.js";
import { Outbox } from "./outbox.js";
import { Preferences } from "./preferences.js";
import { Records } from "./records.js";
import { Saves } from "./saves.js";
import { PlayerStorage } from "./storage.js";

const SEND_INTERVAL = 5000;

export const storage = new PlayerStorage(cookie("owner") ?? "guest");
export const outbox = new Outbox(storage, request);
export const preferences = new Preferences(storage);
export const records = new Records(storage);
export const saves = new Saves(storage);

addEventListener("storage", ({ key }) => {
  const prefix = `${storage.prefix}save:`;
  if (key?.startsWith(prefix)) saves.replaced.send(key.slice(prefix.length));
});

const flush = () => outbox.flush();
flush();
setInterval(flush, SEND_INTERVAL);
addEventListener("online", flush);
addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", flush);
