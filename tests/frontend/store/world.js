/** One player with three devices, one of which has two tabs, and what must stay true of them. */

import assert from "node:assert/strict";
import { deal } from "../../../frontend/static/rules/deal.js";
import { MemoryStorage } from "./fakes.js";
import { Link, settled } from "./link.js";
import { have, now } from "./server.js";
import { SLOT, Tab } from "./tab.js";

/** No two moves of a test share a time, so a move's time is its name. */
const timesOf = (save) => save?.replay.moves.map(([time]) => time) ?? [];

const DAY = 86_400_000;
const KINDS = ["local", "run", "daily", "daily"];

export class World {
  /** The moves that the player has made, and has neither finished nor chosen to leave. */
  owed = new Set();
  /** Every log that was ever played on a run, by the run's id. */
  played = new Map();
  /** Every game that was finished, by the time of its last move. */
  endings = new Map();
  /** The runs that the server may have ended before their player did. */
  cutOff = new Set();
  /** Each daily attempt by its run: whether its day is open, and what became of it meanwhile. */
  days = new Map();
  #time = 0;
  nextTime = () => ++this.#time;

  static async open(url, tally) {
    const link = new Link(url);
    await link.ask("GET", "me/");
    await link.ask("PUT", "bests/", '{"bests": {}}');
    const memories = [1, 2, 3].map(() => new MemoryStorage());
    const tabs = [...memories, memories[0]].map((memory) => new Tab(memory, link));
    return Object.assign(new World(), { link, tabs, tally });
  }

  async step({ action, tab: index, number, fate }) {
    const tab = this.tabs[index];
    const isPlaying = tab.shown && !tab.shown.over;
    if (action === "packet") await this.link.move(number, fate);
    else if (action === "drain") await this.link.drain();
    else if (["close runs", "next day"].includes(action)) await this.#close(action);
    else if (action === "choose") this.choose(tab, number);
    else if (["send", "focus", "reload"].includes(action)) tab[action]();
    else if (action === "new" || !isPlaying)
      await this.startGame(tab, KINDS[number % KINDS.length]);
    else if (action === "pause") tab.save({ ...tab.shown, clock: ++this.#time, paused: true });
    else this.turn(tab, action === "solve" ? tab.turnsLeft() : [number % 16]);
    await settled();
    this.#checkNoMoveIsLost();
  }

  async #close(chore) {
    await have(chore);
    for (const id of this.played.keys()) this.cutOff.add(id);
    if (chore === "next day") for (const day of this.days.values()) day.isOpen = false;
  }

  async startGame(tab, kind) {
    const options = { game: "pipes", size: 4 };
    const run = await this.#startRun(kind, options);
    const seed = ++this.#time;
    const board = deal({ ...options, width: 4, height: 4, seed });
    const replay = run?.replay ?? { version: 1, game: "pipes", board, moves: [] };
    if (run) this.played.set(run.id, [[]]);
    this.#release(tab.shown);
    const table = run?.table ?? "classic-4";
    tab.begin({ id: run?.id ?? `${seed}`, run: run?.id ?? null, table, replay, clock: 0 });
  }

  async #startRun(kind, options) {
    const [id, today] = [...this.days].find(([, day]) => day.isOpen) ?? [];
    if (kind === "local" || (kind === "daily" && today)) return null;
    const route = kind === "daily" ? "daily/attempt/" : "runs/";
    const run = (await this.link.ask("POST", route, JSON.stringify(options))).body;
    if (kind === "daily") this.days.set(run.id, { isOpen: true });
    else if (today) {
      today.mayBeForfeited = true;
      this.cutOff.add(id);
    }
    return run;
  }

  turn(tab, cells) {
    const before = this.#time;
    const save = tab.turn(cells, this.nextTime);
    for (const time of timesOf(save)) if (time > before) this.owed.add(time);
    this.played.get(save.id)?.push(timesOf(save));
    if (!save.over) return save;
    this.#release(save);
    this.endings.set(save.clock, { ...save, at: now() });
    const day = this.days.get(save.id);
    if (day?.isOpen && !day.mayBeForfeited) day.isSolved = true;
    this.tally.solved++;
    return save;
  }

  choose(tab, number) {
    const { choices } = tab;
    if (!choices.length) return;
    const chosen = choices[number % choices.length];
    tab.store.saves.choose(SLOT, chosen);
    const kept = new Set(timesOf(tab.shown));
    const restorable = new Set(tab.stored.flatMap(timesOf));
    assert.ok(
      timesOf(chosen).every((time) => kept.has(time)),
      "The choice was not followed.",
    );
    for (const time of choices.slice(0, 5).flatMap(timesOf))
      assert.ok(restorable.has(time), `Move ${time} cannot be restored.`);
    for (const time of choices.flatMap(timesOf)) if (!kept.has(time)) this.owed.delete(time);
    this.tally.choices++;
  }

  #release(save) {
    for (const time of timesOf(save)) this.owed.delete(time);
  }

  #checkNoMoveIsLost() {
    const saves = [this.link.cloudSave, ...this.tabs.flatMap((tab) => tab.stored)];
    const held = new Set(saves.flatMap(timesOf));
    const lost = [...this.owed].filter((time) => !held.has(time));
    assert.deepEqual(lost, [], "Moves were lost.");
  }

  /** With the network mended and every question answered, all devices must come to agree. */
  async checkEnding() {
    const isAsked = (tab) => tab.store.saves.shelf.isUndecided(SLOT);
    const isAtRest = (tab) => !isAsked(tab) && tab.store.cloud.isSynced(SLOT);
    await this.link.drain();
    for (
      let round = 0, before;
      round === 0 || before !== this.link.cloudSave?.revision || !this.tabs.every(isAtRest);
      round++
    ) {
      assert.ok(round < 12, "The devices never agree.");
      before = this.link.cloudSave?.revision;
      for (const tab of this.tabs) {
        if (isAsked(tab)) this.choose(tab, 1);
        tab.focus();
        await this.link.drain();
        this.#checkNoMoveIsLost();
      }
    }
    // What one device learns in the first turn, the others hear in the second.
    for (const _turn of [1, 2]) {
      for (const tab of this.tabs) tab.focus();
      await this.link.drain();
    }
    await have("nothing");

    const { saves, bests } = (await this.link.ask("GET", "saves/")).body;
    const current = new Set(timesOf(saves[0]));
    assert.deepEqual(
      [...this.owed].filter((time) => !current.has(time)),
      [],
      "Moves were dropped.",
    );
    const slowestFirst = [...this.endings.values()].reverse();
    const best = Object.fromEntries(slowestFirst.map(({ table, clock }) => [table, clock]));
    assert.equal(bests["classic-4"], best["classic-4"]);
    for (const { shown, store } of this.tabs) {
      assert.deepEqual(shown?.replay, saves[0]?.replay);
      assert.deepEqual(store.records.bests, best);
      assert.deepEqual(store.outbox.letters, []);
    }
    await this.#checkRuns();
    await this.#checkHistory();
    await this.#checkStreak();
  }

  async #checkHistory() {
    const { history } = this.tabs[0];
    for (const tab of this.tabs) assert.deepEqual(tab.history, history);
    const finished = history.filter(({ outcome }) => outcome);
    assert.deepEqual(
      finished.map(({ outcome }) => outcome.time).sort(),
      [...this.endings.keys()].sort(),
      "Each game that was finished must be one record.",
    );
    for (const { id, table, at, outcome, run } of finished) {
      const ending = this.endings.get(outcome.time);
      const { replay } = (await this.link.ask("GET", `history/${id}/`)).body;
      assert.deepEqual([table, outcome, replay], [ending.table, ending.outcome, ending.replay]);
      assert.ok(Math.abs(at - ending.at) < 60_000, "A game is not dated when it was played.");
      const logged = run && (await this.link.ask("GET", `runs/${run}/`)).body;
      if (logged && logged.count !== replay.moves.length) this.tally.solvedApart++;
    }
  }

  /** Every device asks the server for the streak, so it is that which must be right. */
  async #checkStreak() {
    const { attempts, streak, today } = (await this.link.ask("GET", "daily/calendar/")).body;
    const solved = new Set();
    for (const { run, date, state } of attempts) {
      const { isSolved = false, mayBeForfeited } = this.days.get(run);
      // A forfeit stands if it reached the server before the solve.
      if (!(isSolved && mayBeForfeited)) assert.equal(state === "solved", isSolved, date);
      if (state === "solved") solved.add(Date.parse(date) / DAY);
    }
    const last = Date.parse(today) / DAY - Number(!solved.has(Date.parse(today) / DAY));
    let current = 0;
    while (solved.has(last - current)) current++;
    assert.equal(streak.current, current);
    this.tally.days += solved.size;
  }

  async #checkRuns() {
    for (const [id, logs] of this.played) {
      const run = (await this.link.ask("GET", `runs/${id}/`)).body;
      const log = timesOf(run).join();
      const isPlayed = (times) => times.slice(0, run.count).join() === log;
      assert.ok(logs.some(isPlayed), "A run holds a log that nobody played.");
      assert.notEqual(run.status, "rejected");
      for (const { shown } of this.tabs.filter(({ shown }) => shown?.run === id)) {
        const times = timesOf(shown).slice(0, this.cutOff.has(id) ? run.count : undefined);
        assert.equal(times.join(), log, "A run is not where its save is.");
        if (!this.cutOff.has(id)) assert.equal(run.status !== "playing", Boolean(shown.over));
      }
      this.tally.runs++;
    }
  }
}
