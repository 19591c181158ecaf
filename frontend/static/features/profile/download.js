/** Saves what the server holds about the player, and what this device does, as one file. */

import { make, onClick } from "../../lib/dom.js";
import { request } from "../../store/api.js";
import { storage } from "../../store/device.js";

const PATIENCE = 120_000;

/**
 * @param {HTMLElement} button
 * @param {HTMLElement} errorLine
 */
export function offerDownload(button, errorLine) {
  onClick(button, async () => {
    const { ok, body } = await request("GET", "me/data/", undefined, PATIENCE);
    Object.assign(errorLine, { hidden: ok, textContent: ok ? "" : body.error });
    if (!ok) return;
    const stored = storage.names().map((name) => [name, storage.read(name)]);
    const text = JSON.stringify({ ...body, device: Object.fromEntries(stored) });
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    make("a", { href, download: "pipeyard.json" }).click();
  });
}
