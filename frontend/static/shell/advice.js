import { Signal } from "../lib/signal.js";

/** The line under a board that hints and tools take turns to write on. */
export class Advice {
  /** Whose words are on it. @type {unknown} */
  author = null;
  changed = new Signal();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * @param {unknown} author
   * @param {(Node | string)[]} words
   */
  show(author, ...words) {
    this.author = author;
    this.element.replaceChildren(...words);
    this.changed.send();
  }

  /**
   * Leaves alone any words that have since taken the place of the author's.
   * @param {unknown} author
   */
  withdraw(author) {
    if (author === this.author) this.show(null);
  }
}
