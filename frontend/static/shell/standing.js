/** The result card's news from the server: checking, then a rank or the reason for none. */

import { countryText, flag } from "../lib/countries.js";
import { byId, make } from "../lib/dom.js";
import { formatNumber } from "../lib/format.js";
import { withName } from "../lib/names.js";
import { request } from "../store/api.js";
import { outbox } from "../store/device.js";
import { resultOf } from "../store/records.js";
import { closeEntry, offerEntry } from "./entry/card.js";
import { whyRankedTime } from "./ranked-time.js";

const [FIRST_WAIT, LONGEST_WAIT] = [120, 4000];
/** @type {Record<string, string>} */
const RANK_OF = { this_game: "this game", own_best: "your best" };
const NAME_HELD =
  "Another player has this name’s row, so yours is not shown. You can change the name under “Watch”.";

/** Counts the calls of `followStanding`, so that only the latest goes on asking. */
let following = 0;

/**
 * @param {import("./session.js").Session} session a run that has ended
 * @param {() => boolean} isShown whether the card is still about this game
 * @param {boolean} justEnded whether it ended on this page
 */
export async function followStanding(session, isShown, justEnded) {
  const { facts, match } = session;
  const turn = ++following;
  const isWanted = () => turn === following && isShown();
  const rankable = Boolean(resultOf(facts.table ?? "", match.game.outcome()));
  const entered = () => isShown() && followStanding(session, isShown, justEnded);
  const offer = () => rankable && facts.run && offerEntry(facts.run, justEnded, entered);
  // An earlier game may be entered already, so its form waits for the server's word.
  if (justEnded) offer();

  for (let wait = FIRST_WAIT; ; wait = Math.min(LONGEST_WAIT, 1.4 * wait)) {
    await outbox.flush();
    const answer = facts.run ? await request("GET", `runs/${facts.run}/`) : null;
    if (!isWanted()) return;
    if (!answer || answer.status === 404) return refuse(facts.note ?? "This game is not ranked.");
    const { ok, body: run } = answer;
    if (ok && ["unranked", "rejected"].includes(run.status)) return refuse(run.reason);
    if (ok && run.entry) closeEntry();
    else offer();
    if (ok && run.status === "verified") return showVerified(run);
    tell(
      ok
        ? "Checking…"
        : "You are offline. This game is saved, and will be sent when you are back. It may not rank if it arrives late.",
    );
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/** @param {string} sentence */
function tell(sentence) {
  if (byId("standing").textContent !== sentence) byId("standing").replaceChildren(sentence);
}

/** @param {string} reason */
function refuse(reason) {
  closeEntry();
  tell(reason);
}

/** @param {any} run */
function showVerified(run) {
  const { table, entry, ranks, rank_basis: basis, marked, review } = run;
  const why = whyRankedTime(run);
  if (!ranks && review) return tell(`${review.notice} ${why}`.trim());
  const verified = entry ? "Verified." : "Verified. Enter it to see your rank.";
  if (!ranks) return tell(`${verified} ${why}`.trim());
  /** @type {(scope: "world" | "country", query: Record<string, string>, ...label: (Node | string)[]) => Node} */
  const rankLink = (scope, query, ...label) =>
    make(
      "a",
      { href: `/leaderboard/?${new URLSearchParams({ table, ...query })}` },
      make("strong", {}, `#${formatNumber(ranks[scope])}`),
      ...label,
      make("div", { className: "muted small" }, RANK_OF[basis[scope]]),
    );
  const { name, country } = entry;
  const picture = Object.assign(flag(country), { alt: "" });
  const remarks = [
    "Entered as {name}.",
    basis.world === "own_best" ? "You have a better result on the table." : "",
    basis.name_held ? NAME_HELD : "",
    marked ? "Marked “paused or offline”." : "",
    why,
  ];
  const words = [...withName(remarks.join(" "), name), " ", review?.notice ?? ""];
  byId("standing").replaceChildren(
    make(
      "div",
      { className: "ranks" },
      rankLink("world", {}, " World"),
      rankLink("country", { country }, picture, " ", countryText(country)),
    ),
    make("p", { className: "muted small" }, ...words),
  );
}
