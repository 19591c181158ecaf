import { gettext } from "../../lib/messages.js";

const UNSOLVED = {
  loop: gettext("Every end is met, but the pipes close a loop."),
  "cut-off": gettext("Every end is met, but some tiles are cut off from the pump."),
  "loop-and-cut-off": gettext(
    "Every end is met, but the pipes close a loop and some tiles are cut off from the pump.",
  ),
};

/**
 * Why a board with every end met is not solved, or "" if that is not so.
 * @param {import("../../rules/diagnose.js").Diagnosis} diagnosis
 */
export const explainUnsolved = ({ unsolved }) => unsolved && UNSOLVED[unsolved];

/**
 * What the marks on the board mean.
 * @param {Record<"loops" | "cutOff", number[]>} marked
 */
export function explainMarks({ loops, cutOff }) {
  if (!cutOff.length) return loops.length ? gettext("Dotted pipes close a loop.") : "";
  return loops.length
    ? gettext("Dotted pipes close a loop. Hatched tiles are cut off.")
    : gettext("Hatched tiles are cut off.");
}
