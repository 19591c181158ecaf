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
   * @param {() => Pick<Storage, "getItem" | "setItem">} open even naming localStorage can throw
   */
  constructor(owner, open = () => localStorage) {
    this.prefix = `pipeyard:${owner}:`;
    this.#open = open;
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
   */
  write(name, value) {
    const text = JSON.stringify(value);
    try {
      this.#open().setItem(this.prefix + name, text);
      this.#unkept.delete(name);
    } catch {
      this.#unkept.set(name, text);
    }
  }
}
