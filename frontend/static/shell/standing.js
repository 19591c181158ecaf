import { countryText, flag } from "../lib/countries.js";
import { make } from "../lib/dom.js";
import { formatNumber, gettext } from "../lib/messages.js";
import { withName } from "../lib/names.js";
import { readTable } from "../rules/tables.js";
import { request } from "../store/api.js";
import { outbox } from "../store/device.js";
import { resultOf } from "../store/records.js";
import { listenForVerdicts, verdictOf } from "../store/verdicts.js";
import { CardEntry } from "./entry/card.js";
import { newsOf } from "./news.js";
import { noteWords } from "./notes.js";
import { whyRankedTime } from "./ranked-time.js";

const [FIRST_WAIT, LONGEST_WAIT] = [120, 4000];
/** @type {Record<string, string>} */
const RANK_OF = { this_game: gettext("this game"), own_best: gettext("your best") };
const NAME_HELD = gettext(
  "Another player has this name’s row, so yours is not shown. You can change the name under “Watch”.",
);
const OFFLINE = gettext(
  "You are offline. This game is saved, and will be sent when you are back. It may not rank if it arrives late.",
);

/** For a run that is being played. */
export const prepare = listenForVerdicts;

/** The result card's news from the server: checking, then a rank or the reason for none. */
export class Standing {
  /** Counts the calls of `follow`, so that only the latest goes on asking. */
  #calls = 0;

  /** @param {import("./result-card.js").ResultCard} card */
  constructor(card) {
    this.card = card;
    this.entry = new CardEntry(card.element);
  }

  /**
   * @param {import("./session.js").Session} session a run that has ended
   * @param {() => boolean} isShown whether the card is still about this game
   * @param {boolean} justEnded whether it ended on this page
   */
  async follow(session, isShown, justEnded) {
    const { facts, match } = session;
    const call = ++this.#calls;
    const rankable = Boolean(resultOf(facts.table ?? "", match.game.outcome()));
    const entered = () => isShown() && this.follow(session, isShown, justEnded);
    const offer = () => rankable && facts.run && this.entry.offer(facts.run, justEnded, entered);
    // An earlier game may be entered already, so its form waits for the server's word.
    if (justEnded) offer();

    for (let wait = FIRST_WAIT; ; wait = Math.min(LONGEST_WAIT, 1.4 * wait)) {
      await outbox.flush();
      const answer = facts.run ? await findRun(facts.run) : null;
      if (call !== this.#calls || !isShown()) return;
      if (!answer || answer.status === 404)
        return this.#refuse(noteWords(facts.note) || gettext("This game is not ranked."));
      const { ok, body: run } = answer;
      if (ok && ["unranked", "rejected"].includes(run.status)) return this.#refuse(run.reason);
      if (ok && run.entry) this.entry.close();
      else offer();
      if (ok && run.ranks) return this.#tellRanks(run, () => call === this.#calls && isShown());
      if (ok && run.status === "verified") return this.card.tell(describeUnplaced(run));
      // A server that is busy has still been reached.
      this.card.tell(answer.status ? gettext("Checking…") : OFFLINE);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }

  /** @type {(run: any, isWanted: () => boolean) => Promise<void>} */
  async #tellRanks(run, isWanted) {
    const [ranks, remarks] = describeRanks(run);
    this.card.tell(ranks, remarks);
    // The card of a daily or a giant has figures of its own.
    const news = !readTable(run.table)?.period && (await newsOf(run));
    if (news && isWanted()) ranks.before(news);
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.entry.close();
    this.card.tell(reason);
  }
}

/** @param {string} id */
async function findRun(id) {
  // While an entry waits to be sent, what is known of the run is not the last word.
  const told = outbox.letters.length === 0 && (await verdictOf(id));
  return told ? { ok: true, status: 200, body: told } : request("GET", `runs/${id}/`);
}

/** @param {any} run a verified one, which has no rank */
function describeUnplaced(run) {
  const verified = run.entry
    ? gettext("Verified.")
    : gettext("Verified. Enter it to see your rank.");
  return [run.review?.notice ?? verified, whyRankedTime(run)].join(" ").trim();
}

/** @param {any} run */
function describeRanks(run) {
  const { table, entry, ranks, rank_basis: basis, marked, review } = run;
  /** @type {(scope: "world" | "country", query: Record<string, string>, ...label: (Node | string)[]) => Node} */
  const rankLink = (scope, query, ...label) =>
    make(
      "a",
      { href: `/leaderboard/?${new URLSearchParams({ table, ...query })}` },
      // Translators: A place on a table, in large type.
      make("strong", {}, gettext("#{rank}", { rank: formatNumber(ranks[scope]) })),
      ...label,
      make("div", { className: "muted small" }, RANK_OF[basis[scope]]),
    );
  const { name, country } = entry;
  const picture = Object.assign(flag(country), { alt: "" });
  const remarks = [
    gettext("Entered as {name}."),
    basis.world === "own_best" ? gettext("You have a better result on the table.") : "",
    basis.name_held ? NAME_HELD : "",
    marked ? gettext("Marked “paused or offline”. Such times rank after the others.") : "",
    whyRankedTime(run),
  ];
  const words = [...withName(remarks.join(" "), name), " ", review?.notice ?? ""];
  return [
    make(
      "div",
      { className: "ranks" },
      rankLink("world", {}, " ", gettext("World")),
      rankLink("country", { country }, picture, " ", countryText(country)),
    ),
    make("p", { className: "muted small" }, ...words),
  ];
}
