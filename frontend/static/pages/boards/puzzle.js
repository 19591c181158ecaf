import * as water from "../../games/flow/water.js";
import { knowFlow, PipesPage } from "../../games/pipes/page.js";
import { offerExtras } from "../extras.js";

/** @param {HTMLElement} element */
export function mount(element) {
  const page = new PipesPage(element);
  knowFlow(water);
  offerExtras(page, false);
  return { page, uncover: () => page.carryOn() };
}
