import { make } from "./dom.js";

/**
 * Adds a stylesheet that a first visit does without. It resolves even if the file cannot be had.
 * @param {string} name of a file in `css/`
 */
export function loadStyles(name) {
  const href = new URL(`../css/${name}.css`, import.meta.url).href;
  return new Promise((onload) =>
    document.head.append(make("link", { rel: "stylesheet", href, onload, onerror: onload })),
  );
}
