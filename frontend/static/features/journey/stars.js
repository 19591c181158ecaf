import { make } from "../../lib/dom.js";

/**
 * Stars for the eye, lit or not. Words beside them must say the same.
 * @param {boolean[]} won
 */
export const drawStars = (won) =>
  make(
    "span",
    { className: "stars", ariaHidden: "true" },
    ...won.map((isWon) => make("span", { className: isWon ? "star won" : "star" })),
  );
