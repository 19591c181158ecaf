import { RushPage } from "../../games/rush/page.js";

/** @param {HTMLElement} element */
export function mount(element) {
  const page = new RushPage(element);
  return { page, uncover: () => page.uncover() };
}
