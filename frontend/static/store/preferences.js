import { Signal } from "../lib/signal.js";

/** A player's choices: name, country, sound, the last size played and so on. */
export class Preferences {
  /** Sent with the name of a preference that was set. @type {Signal<string>} */
  changed = new Signal();

  /** @param {import("./storage.js").PlayerStorage} storage */
  constructor(storage) {
    this.storage = storage;
  }

  /** @returns {Record<string, string | boolean>} */
  get all() {
    const stored = Object.entries(this.storage.readObject("preferences"));
    return Object.fromEntries(stored.filter(([, value]) => /string|boolean/.test(typeof value)));
  }

  /**
   * The stored value if it is of the fallback's type, else the fallback.
   * @type {{(name: string, fallback: string): string, (name: string, fallback: boolean): boolean}}
   */
  get = (name, /** @type {unknown} */ fallback) => {
    const value = this.storage.readObject("preferences")[name];
    return typeof value === typeof fallback ? value : fallback;
  };

  /**
   * @param {string} name
   * @param {string | boolean} value
   */
  set(name, value) {
    this.storage.write("preferences", { ...this.storage.readObject("preferences"), [name]: value });
    this.changed.send(name);
  }
}
