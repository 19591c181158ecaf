/** One player with three devices, one of which has two tabs, and what must stay true of them. */

import assert from "node:assert/strict";
import { deal } from "../../../frontend/static/rules/deal.js";
import { MemoryStorage } from "./fakes.js";
import { Link, settled } from "./link.js";
import { SLOT, Tab } from "./tab.js";

/** No two moves of a test share a time, so a move's time is its name. */
const timesOf = (save) => save?.replay.moves.map(([time]) => time) ?? [];

export class World {
  /** The moves that the player has made, and has neither finished nor chosen to leave. */
  owed = new Set();
  /** Every log that was ever played on a run, by the run's id. */
  played = new Map();
  best = Infinity;
  #time = 0;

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
    else if (action === "choose") this.#choose(tab, number);
    else if (["send", "focus", "reload"].includes(action)) tab[action]();
    else if (action === "new" || !isPlaying) await this.#startGame(tab, number % 3 > 0);
    else if (action === "pause") tab.save({ ...tab.shown, clock: ++this.#time, paused: true });
    else this.#turn(tab, action === "solve" ? tab.turnsLeft() : [number % 16]);
    await settled();
    this.#checkNoMoveIsLost();
  }

  async #startGame(tab, isRun) {
    const options = { game: "pipes", size: 4 };
    const run = isRun ? (await this.link.ask("POST", "runs/", JSON.stringify(options))).body : null;
    const seed = ++this.#time;
    const board = deal({ ...options, width: 4, height: 4, seed });
    const replay = run?.replay ?? { version: 1, game: "pipes", board, moves: [] };
    if (run) this.played.set(run.id, [[]]);
    this.#release(tab.shown);
    tab.save({
      id: run?.id ?? `${seed}`,
      run: run?.id ?? null,
      table: "classic-4",
      replay,
      clock: 0,
    });
  }

  #turn(tab, cells) {
    const before = this.#time;
    const save = tab.turn(cells, () => ++this.#time);
    for (const time of timesOf(save)) if (time > before) this.owed.add(time);
    this.played.get(save.id)?.push(timesOf(save));
    if (!save.over) return;
    this.#release(save);
    tab.store.records.offer("classic-4", save.clock);
    this.best = Math.min(this.best, save.clock);
    this.tally.solved++;
  }

  #choose(tab, number) {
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
        if (isAsked(tab)) this.#choose(tab, 1);
        tab.focus();
        await this.link.drain();
        this.#checkNoMoveIsLost();
      }
    }
    for (const tab of this.tabs) tab.focus();
    await this.link.drain();

    const { saves, bests } = (await this.link.ask("GET", "saves/")).body;
    const current = new Set(timesOf(saves[0]));
    assert.deepEqual(
      [...this.owed].filter((time) => !current.has(time)),
      [],
      "Moves were dropped.",
    );
    assert.equal(bests["classic-4"] ?? Infinity, this.best);
    for (const { shown, store } of this.tabs) {
      assert.deepEqual(shown?.replay, saves[0]?.replay);
      assert.deepEqual(store.records.bests, bests);
      assert.deepEqual(store.outbox.letters, []);
    }
    await this.#checkRuns();
  }

  async #checkRuns() {
    for (const [id, logs] of this.played) {
      const run = (await this.link.ask("GET", `runs/${id}/`)).body;
      const log = timesOf(run).join();
      const isPlayed = (times) => times.slice(0, run.count).join() === log;
      assert.ok(logs.some(isPlayed), "A run holds a log that nobody played.");
      assert.notEqual(run.status, "rejected");
      for (const { shown } of this.tabs.filter(({ shown }) => shown?.run === id)) {
        assert.equal(timesOf(shown).join(), log, "A run is not where its save is.");
        assert.equal(run.status !== "playing", Boolean(shown.over));
      }
      this.tally.runs++;
    }
  }
}
