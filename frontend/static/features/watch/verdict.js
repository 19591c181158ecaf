import { make } from "../../lib/dom.js";
import { gettext, language } from "../../lib/messages.js";

/** @import { Watched } from "../../shell/replays/source.js" */

const DATE = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

/**
 * What the server made of a game.
 * @type {(game: Watched) => (Node | string)[]}
 */
export const verdictOf = (game) =>
  game.status === "verified" && !game.local ? standingOf(game) : [whyUnverified(game)];

/** @param {Watched} game */
function whyUnverified({ local, mine, status, reason }) {
  if (local && reason) return reason;
  if (local && mine) return gettext("Not ranked. This game is kept on your device only.");
  if (local) return gettext("Not verified: this game came in a link.");
  if (!status) return gettext("The server is out of reach, so this is the copy on your device.");
  if (status === "playing") return gettext("The server has not seen the end of this game.");
  if (status === "pending") return gettext("This game is being checked.");
  return reason ?? "";
}

/** @type {(game: Watched) => (Node | string)[]} */
function standingOf({ ranks, rank_basis, table, marked, kept_off, started_at }) {
  const date = DATE.format(new Date(started_at ?? 0));
  if (kept_off) return [gettext("{date} · Not on the tables", { date })];
  const verified = marked
    ? gettext("{date} · ✓ Verified, paused or offline", { date })
    : gettext("{date} · ✓ Verified", { date });
  if (ranks?.best) {
    const href = `/leaderboard/?${new URLSearchParams({ table: table ?? "" })}`;
    // Translators: A place on the leaderboard.
    const rank = gettext("#{rank} in the world", { rank: ranks.world });
    return [verified, " · ", make("a", { href }, rank)];
  }
  if (!rank_basis?.name_held) return [verified];
  return [verified, " · ", gettext("Another player has this name’s row on the table.")];
}
