/** The result card's news from the server: checking, then a rank or the reason for none. */

import { request } from "../store/api.js";
import { outbox } from "../store/device.js";
import { resultOf } from "../store/records.js";
import { countryText, flag } from "./countries.js";
import { byId, make } from "./dom.js";
import { offerEntry, withdrawEntry } from "./entry-form.js";
import { formatNumber } from "./format.js";
import { whyRankedTime } from "./ranked-time.js";

const [FIRST_WAIT, LONGEST_WAIT] = [120, 4000];

/** Counts the calls of `followStanding`, so that only the latest goes on asking. */
let following = 0;

/**
 * @param {import("./session.js").Session} session a run that has ended
 * @param {() => boolean} isShown whether the card is still about this game
 */
export async function followStanding(session, isShown) {
  const { facts, match } = session;
  const turn = ++following;
  const isWanted = () => turn === following && isShown();
  const rankable = Boolean(resultOf(facts.table ?? "", match.game.outcome()));
  if (rankable && facts.run)
    offerEntry(facts.run, () => isShown() && followStanding(session, isShown));

  for (let wait = FIRST_WAIT; ; wait = Math.min(LONGEST_WAIT, 1.4 * wait)) {
    await outbox.flush();
    const answer = facts.run ? await request("GET", `runs/${facts.run}/`) : null;
    if (!isWanted()) return;
    if (!answer || answer.status === 404) return refuse(facts.note ?? "This game is not ranked.");
    const { ok, body: run } = answer;
    if (ok && ["unranked", "rejected"].includes(run.status)) return refuse(run.reason);
    if (ok && run.entry) withdrawEntry();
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
  withdrawEntry();
  tell(reason);
}

/** @param {any} run */
function showVerified(run) {
  const { table, entry, ranks, marked, review } = run;
  const why = whyRankedTime(run);
  if (!ranks && review) return tell(`${review.notice} ${why}`.trim());
  const verified = entry ? "Verified." : "Verified. Enter it to see your rank.";
  if (!ranks) return tell(`${verified} ${why}`.trim());
  /** @type {(rank: number, country: string, ...label: (Node | string)[]) => Node} */
  const rankLink = (rank, country, ...label) => {
    const href = `/leaderboard/?${new URLSearchParams(country ? { table, country } : { table })}`;
    return make("a", { href }, make("strong", {}, `#${formatNumber(rank)}`), ...label);
  };
  const picture = Object.assign(flag(entry.country), { alt: "" });
  const remarks = [
    ranks.best ? `Entered as ${entry.name}.` : `${entry.name} has a better result on the table.`,
    marked ? "Marked “paused or offline”." : "",
    why,
    review?.notice ?? "",
  ];
  byId("standing").replaceChildren(
    make(
      "div",
      { className: "ranks" },
      rankLink(ranks.world, "", " World"),
      rankLink(ranks.country, entry.country, picture, " ", countryText(entry.country)),
    ),
    make("p", { className: "muted small" }, remarks.join(" ")),
  );
}
