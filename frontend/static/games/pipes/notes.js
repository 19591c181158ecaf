/** The words for the notes of custom boards. */

import { gettext } from "../../lib/messages.js";
import { addNoteWords } from "../../shell/notes.js";

/** @type {Record<string, string>} */
const NOT_FOUND = {
  easy: gettext("No easy board of this size was found."),
  medium: gettext("No medium board of this size was found."),
  hard: gettext("No hard board of this size was found."),
};

/** @type {Record<string, string>} */
const GRADED = {
  easy: gettext("This board is easy."),
  medium: gettext("This board is medium."),
  hard: gettext("This board is hard."),
};

/** @param {...(string | undefined)} sentences */
const practice = (...sentences) =>
  [...sentences, gettext("Practice is not ranked.")].filter(Boolean).join(" ");

addNoteWords({
  "custom-graded": ({ grade, wanted }) =>
    practice(grade === wanted ? "" : NOT_FOUND[wanted], GRADED[grade]),
  "custom-ungraded": () => practice(gettext("This board needs more than short deductions.")),
  "custom-ambiguous": () =>
    practice(gettext("This board has several solutions, and any of them wins.")),
});
