/** Keeps the page on the attempt that the server says is the player's. */

import { onClick, oneAtATime, part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { addNoteWords } from "../../shell/notes.js";
import { request } from "../../store/api.js";
import { runs, saves } from "../../store/device.js";
import { describeStreak } from "./words.js";

/**
 * @import { DailyPage } from "./page.js"
 * @import { News } from "./today.js"
 */

addNoteWords({
  not_first: () =>
    gettext("You had started another attempt that day. Only the first one is ranked."),
  "solved-apart": () =>
    gettext("The server did not follow this solve, so it keeps your streak but is not ranked."),
});

/** @param {DailyPage} page */
export function followAttempt(page) {
  const { today, series } = page;
  const { name: slot, title, invitation } = series;
  const isPlaying = () =>
    page.isTeaching || Boolean(page.session?.match.clock.running && !page.match?.game.over);

  /** @param {News | string} news */
  async function show(news) {
    offerToday();
    if (isPlaying()) return;
    if (typeof news === "string") return showWithoutServer(news);
    const attempt = news.unfinished ?? news.attempt;
    // Yesterday's result stays until the player leaves it, as they may still be entering it.
    if (!attempt && page.match?.game.over && page.session) return;
    if (!attempt || attempt.state === "unsolved") return showMenu(news);
    const { ok, body } = await request("GET", `runs/${attempt.run}/`);
    if (news !== today.news || isPlaying()) return;
    if (!ok) return showWithoutServer(body.error);
    const isSolvedApart = attempt.state === "solved" && body.outcome?.status !== "solved";
    if (isSolvedApart) showSolvedApart(attempt.run, news);
    else take(body);
  }

  /**
   * The run's own log lacks the solve, which the history has.
   * @type {(id: string, news: News) => Promise<void>}
   */
  async function showSolvedApart(id, news) {
    const isHere = () => saves.read(slot)?.id === id && saves.read(slot)?.over;
    if (!isHere()) {
      const { ok, body } = await request("GET", `history/${id}/`);
      if (news !== today.news || isPlaying()) return;
      if (!ok || !body.outcome) return page.showMenu({ title: series.solved, news: "" });
      const { table, replay, outcome } = body;
      const note = { code: "solved-apart" };
      const save = { id, run: null, table, replay, outcome, note, clock: outcome.time, over: true };
      if (!isHere()) {
        saves.setAside(slot);
        saves.replace(slot, save);
      }
    }
    if (saves.read(slot)?.closed) saves.amend(slot, { closed: false });
    if (page.session?.facts.id !== id) page.resume(slot);
  }

  /** @param {News} news */
  function showMenu({ date, grid, attempt, streak }) {
    // The server has nothing left to play, so what is saved must not reopen offline either.
    if (!saves.read(slot)?.over) saves.amend(slot, { closed: true });
    const content = attempt
      ? { title: series.unsolved, news: attempt.reason }
      : { title, news: invitation, button: "start" };
    page.showMenu({ day: date, grid, streak: describeStreak(streak, series), ...content });
    offerToday();
  }

  /** @param {string} news */
  function showWithoutServer(news) {
    if (page.session || today.news || page.resume(slot)) return;
    page.showMenu({ title, news, button: "retry" });
  }

  /** @param {any} run */
  function take(run) {
    if (saves.read(slot)?.closed) saves.amend(slot, { closed: false });
    runs.take(slot, run);
    if (page.session?.facts.id === run.id || page.resume(slot)) return;
    page.showMenu({
      title,
      news: gettext("The moves of your attempt cannot be played back."),
    });
  }

  /** On the board may be yesterday's attempt, or a game that has no day. */
  function offerToday() {
    const table = today.news && page.tableOf(today.news.date);
    page.offerToday(Boolean(page.session && table && saves.read(slot)?.table !== table));
  }

  const start = oneAtATime(page.element, async () => {
    /** @param {boolean} forfeit */
    const ask = (forfeit) => request("POST", `${series.name}/attempt/`, { forfeit });
    const first = await ask(false);
    const answer =
      first.status === 409
        ? await (await import("../../shell/forfeit.js")).askFirst(ask, series.confirmForfeit)
        : first;
    if (!answer) return;
    const { status, body } = answer;
    if (!answer.ok)
      return page.session
        ? page.showNote(body.error)
        : setText(part(page.element, "menu-news"), body.error);
    const { id, table, replay } = body;
    if (status === 201) page.begin(slot, { id, run: id, table, replay, clock: 0 });
    today.ask();
  });

  page.goToToday = () => {
    const { news } = today;
    const wanted = news?.unfinished ?? news?.attempt;
    const putAside = saves.shelf.list(slot).find(({ run }) => run && run === wanted?.run);
    if (putAside && !page.session?.facts.run) saves.choose(slot, putAside);
    else if (news && !wanted) showMenu(news);
    else start();
  };
  onClick(part(page.element, "start"), start);
  onClick(part(page.element, "retry"), () => today.ask());
  today.heard.listen(show);
  page.opened.listen(({ facts }) => {
    offerToday();
    // Fetched now, while the server is known to be in reach.
    if (facts.run) import("./result.js").catch(() => {});
  });
  page.resultShown.listen((session) => {
    import("./result.js").then(({ followResult }) => followResult(page, session)).catch(() => {});
  });
  runs.heard.listen(() => {
    offerToday();
    part(page.element, "cover-warning").hidden = !saves.read(slot)?.run;
  });
  saves.replaced.listen((changed) => {
    if (changed !== slot) return;
    const shown = page.session?.facts.id;
    const isBack = shown === saves.read(slot)?.id && page.resume(slot);
    if (isBack) return;
    // Another game has the slot now. The server knows whether it is the one to show.
    if (shown && !page.resume(slot)) page.showMenu({ title, news: "" });
    today.ask();
  });

  // A finished game may be of an earlier day, so it waits for the server's word.
  if (saves.read(slot)?.over) page.showMenu({ title, news: "" });
  else if (!page.resume(slot)) page.showMenu({ title, news: invitation, button: "start" });
}
