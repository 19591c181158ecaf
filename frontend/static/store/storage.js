/** One player's JSON values on this device. Damaged, full or blocked storage never throws. */
export class PlayerStorage {
  /**
   * What the browser would not keep. It lasts until the page closes.
   * @type {Map<string, string>}
   */
  #unkept = new Map();
  #open;

  /**
   * @param {string} owner
   * @param {() => Storage} open even naming localStorage can throw
   */
  constructor(owner, open = () => localStorage) {
    this.owner = owner;
    this.#open = open;
  }

  get prefix() {
    return `pipeyard:${this.owner}:`;
  }

  /** The names of all that the browser keeps for this player. */
  names() {
    try {
      const keys = Object.keys(this.#open()).filter((key) => key.startsWith(this.prefix));
      return keys.map((key) => key.slice(this.prefix.length));
    } catch {
      return [];
    }
  }

  /** Whether everything written so far will outlast the page. */
  get lasting() {
    return this.#unkept.size === 0;
  }

  /**
   * @param {string} name
   * @returns {any} null for a value that is missing or cannot be read
   */
  read(name) {
    try {
      return JSON.parse(
        this.#unkept.get(name) ?? this.#open().getItem(this.prefix + name) ?? "null",
      );
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @returns {Record<string, any>} an empty object for anything that is not one
   */
  readObject(name) {
    const value = this.read(name);
    return value?.constructor === Object ? value : {};
  }

  /**
   * @param {string} name
   * @returns {any[]} the objects in a stored list
   */
  readList(name) {
    const value = this.read(name);
    return Array.isArray(value) ? value.filter((item) => item?.constructor === Object) : [];
  }

  /**
   * @param {string} name
   * @param {unknown} value
   * @param {boolean} lasting false keeps it for this page only, and leaves the stored value alone
   */
  write(name, value, lasting = true) {
    const text = JSON.stringify(value);
    this.#unkept.set(name, text);
    if (!lasting) return;
    try {
      this.#open().setItem(this.prefix + name, text);
      this.#unkept.delete(name);
    } catch {
      // It stays among the unkept.
    }
  }

  /** @param {string} name */
  remove(name) {
    this.#unkept.delete(name);
    try {
      this.#open().removeItem(this.prefix + name);
    } catch {
      // Blocked storage holds nothing to remove.
    }
  }
}
