import { Outbox } from "./outbox.js";
import { Preferences } from "./preferences.js";
import { Records } from "./records.js";
import { Runs } from "./runs.js";
import { Saves } from "./saves.js";

/** All that one page keeps for a player. It knows no browser: device.js wires it to one. */
export class Store {
  /**
   * @param {import("./storage.js").PlayerStorage} storage
   * @param {import("./api.js").Request} request
   */
  constructor(storage, request) {
    this.storage = storage;
    this.request = request;
    this.outbox = new Outbox(storage, request);
    this.preferences = new Preferences(storage);
    this.records = new Records(storage);
    this.saves = new Saves(storage);
    this.runs = new Runs(this.saves, this.outbox);
  }
}
