/** Who played a game, what it was and how it ended. */

import { flag } from "../../lib/countries.js";
import { byId, make, setText } from "../../lib/dom.js";
import { formatNumber } from "../../lib/format.js";
import { playerName } from "../../lib/names.js";
import { resultWords, titleOf } from "./commentary.js";

/** @import { Watched } from "./source.js" */

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/**
 * Only a name that was entered is published.
 * @param {Watched} game
 */
export const playerOf = ({ entry, mine }) => entry?.name ?? (mine ? "Your game" : "A shared game");

/**
 * Fills in parts/caption.html.
 * @type {(game: Watched, recording: import("./recording.js").Recording) => void}
 */
export function showCaption(game, { replay, outcome }) {
  const { entry, table } = game;
  const { figure, detail } = resultWords(replay, outcome);
  const player = entry ? [flag(entry.country), " ", playerName(entry.name)] : [playerOf(game)];
  byId("caption-player").replaceChildren(...player);
  setText("caption-game", titleOf(table, replay));
  setText("caption-figure", figure);
  setText("caption-detail", detail);
}

/**
 * What the server made of a game.
 * @param {Watched} game
 * @returns {(Node | string)[]}
 */
export function verdictOf(game) {
  const { local, mine, status, reason, ranks, table, marked, started_at } = game;
  if (local && reason) return [reason];
  if (local)
    return [
      mine
        ? "Not ranked. This game is kept on your device only."
        : "Not verified: this game came in a link.",
    ];
  if (!status) return ["The server is out of reach, so this is the copy on your device."];
  if (status === "playing") return ["The server has not seen the end of this game."];
  if (status === "pending") return ["This game is being checked."];
  if (status !== "verified") return [reason ?? ""];
  const date = DATE.format(new Date(started_at ?? 0));
  if (game.kept_off) return [`${date} · Not on the tables`];
  const verified = `${date} · ✓ Verified${marked ? ", paused or offline" : ""}`;
  if (game.rank_basis?.name_held && !ranks?.best)
    return [`${verified} · Another player has this name’s row on the table.`];
  if (!ranks?.best) return [verified];
  const href = `/leaderboard/?${new URLSearchParams({ table: table ?? "" })}`;
  return [`${verified} · `, make("a", { href }, `#${formatNumber(ranks.world)} in the world`)];
}
