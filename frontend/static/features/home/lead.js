/** The one best next thing: the most pressing of the home page's cards stands first, and large. */
export class Lead {
  /** @type {Set<HTMLElement>} */
  #due = new Set();
  #cards;
  #fallback;

  /**
   * @param {HTMLElement[]} cards siblings, the most pressing first
   * @param {HTMLElement} fallback the one that leads when nothing is due
   */
  constructor(cards, fallback) {
    this.#cards = cards;
    this.#fallback = fallback;
  }

  /**
   * Gives the function by which a card says whether it has something for the player to do.
   * @param {HTMLElement} card
   * @returns {(isDue: boolean) => void}
   */
  voiceOf(card) {
    return (isDue) => {
      if (isDue) this.#due.add(card);
      else this.#due.delete(card);
      this.#arrange();
    };
  }

  #arrange() {
    const lead = this.#cards.find((card) => this.#due.has(card)) ?? this.#fallback;
    for (const card of this.#cards) card.classList.toggle("lead", card === lead);
    // It moves in the document, so that keys and screen readers meet it first too.
    if (lead.previousElementSibling) lead.parentElement?.prepend(lead);
  }
}
