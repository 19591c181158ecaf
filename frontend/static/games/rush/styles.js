import { make } from "../../lib/dom.js";

const href = new URL("../../css/rush-extras.css", import.meta.url).href;

/** The styles of Arcade, practice and the guided level, which a first visit does without. */
export const styled = new Promise((onload) =>
  document.head.append(make("link", { rel: "stylesheet", href, onload, onerror: onload })),
);
