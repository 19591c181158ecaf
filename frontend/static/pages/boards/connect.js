import { ConnectPage } from "../../games/connect/page.js";

/** @param {HTMLElement} element */
export function mount(element) {
  const page = new ConnectPage(element, false);
  return { page, uncover: () => page.cards.show(null) };
}
