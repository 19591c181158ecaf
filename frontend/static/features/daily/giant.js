import { ask } from "../../lib/ask.js";
import { siteName } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { gridName } from "../../rules/tables.js";
import { addNoteWords } from "../../shell/notes.js";
import { formatDay } from "./words.js";

addNoteWords({
  not_first_of_week: () =>
    gettext("You had started another attempt that week. Only the first one is ranked."),
});

/** @type {(monday: string, grid?: string) => string} */
function formatWeek(monday, grid) {
  const day = formatDay(monday, { day: "numeric", month: "long" });
  return grid
    ? gettext("Week of {day} · {grid}", { day, grid: gridName(grid) })
    : gettext("Week of {day}", { day });
}

/** @type {import("./series.js").Series} */
export const GIANT = {
  name: "giant",
  size: "–",
  title: gettext("This week's giant"),
  invitation: gettext(
    "One hard board of 300 to 500 tiles for everyone, and one attempt. You can spread it over the week. Pauses count in your time, and rank it after those without any.",
  ),
  solved: gettext("Solved this week"),
  unsolved: gettext("Not solved this week"),
  formatPeriod: formatWeek,
  formatStreak: (weeks) => ngettext("{count} week", "{count} weeks", weeks),
  shareTitle: (day) => gettext("{site} giant, week of {day}", { site: siteName(), day }),
  inARow: (weeks) => ngettext("{count} week in a row", "{count} weeks in a row", weeks),
  openPast: async (dialog) => (await import("./archive.js")).openArchive(dialog, GIANT),
  confirmForfeit: () =>
    ask(
      gettext("Give up last week's giant?"),
      gettext("You have not finished it. If you start this week's, it stays unsolved."),
      gettext("Give it up and start"),
    ),
};
