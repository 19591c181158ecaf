import { loadStyles } from "../../lib/styles.js";

/** The styles of Arcade, practice and the guided level. */
export const styled = loadStyles("rush-extras");
