import { Clock } from "../../lib/clock.js";
import { gettext } from "../../lib/messages.js";
import { Signal } from "../../lib/signal.js";
import { loadGame } from "../../shell/games.js";
import { Match } from "../../shell/match.js";
import { catchUpAfterSleep } from "../../shell/real-time.js";
import { Session } from "../../shell/session.js";
import { request } from "../../store/api.js";
import { outbox, records, runs, saves, storage } from "../../store/device.js";
import { continues } from "../../store/logs.js";

/**
 * @import { GamePage } from "../../shell/game-page.js"
 * @import { Save } from "../../store/saves.js"
 * @typedef {{page: GamePage<any>, uncover: () => void}} Board
 */

/** Each room has a slot of its own, so that it overwrites no other game. */
const ROOM_SAVE = /^save:(room-.+)/;
const SAVE_LIFE = 24 * 60 * 60 * 1000;
const HINT_WARNING = [
  gettext("Give up your place?"),
  gettext("A game with help gets no place among the others."),
];

/** @type {(run: any) => Save} */
const saveOf = ({ id, table, replay }) => {
  const clock = replay.moves.at(-1)?.[0] ?? 0;
  return { id, run: id, table, replay, clock, savedAt: Date.now() };
};

function discardOldSaves() {
  for (const slot of storage.names().flatMap((name) => name.match(ROOM_SAVE)?.[1] ?? [])) {
    if (Date.now() - (saves.read(slot)?.savedAt ?? 0) > SAVE_LIFE) saves.discard(slot);
  }
}

/**
 * Plays the runs that the server hands out, on any game's page. The server's clock and log are
 * final: nothing pauses, and a game that has gone on differently elsewhere gives way.
 */
export class Seat {
  /** Sent just before a game is put on the board. */
  coming = new Signal();
  /** Sent when a game has been put on the board, and when the server has ended it. */
  changed = new Signal();
  /** Sent a moment after the game has ended. @type {Signal<Session>} */
  finished = new Signal();
  /** Whether a game is on the board, and neither its last moments nor the server have ended it. */
  isPlaying = false;
  /** @type {{id: string, began: number, game: Awaited<ReturnType<typeof loadGame>>} | null} */
  #run = null;

  /**
   * @param {Board} board
   * @param {string} slot
   */
  constructor({ page, uncover }, slot) {
    this.page = page;
    this.uncover = uncover;
    this.slot = slot;
    discardOldSaves();
    Object.assign(page, { hintWarning: HINT_WARNING });
    page.opened.listen(catchUpAfterSleep);
    // Another tab has made a move in this game, or the server had more of it.
    saves.replaced.listen((changed) => changed === slot && this.isPlaying && this.#open());
  }

  get runId() {
    return this.#run?.id;
  }

  /** What the result card would say, once the game has ended on this page. */
  get summary() {
    const game = this.page.session?.match.game;
    return game?.over ? this.page.wording.summarise(game) : null;
  }

  /**
   * Starts a run, or carries on with it. Throws what `loadGame` does.
   * @param {any} run as the API gives it
   * @param {number} elapsed its age now
   */
  async take(run, elapsed = run.elapsed) {
    const began = performance.now() - elapsed;
    const game = await loadGame(run.replay);
    this.#run = { id: run.id, began, game };
    this.isPlaying = false;
    if (run.status !== "playing") return this.#record(run);
    const [ours, theirs] = [saves.read(this.slot), saveOf(run)];
    if (!ours || ours.run !== run.id || !continues(ours, theirs)) saves.replace(this.slot, theirs);
    saves.shelf.set(this.slot, []);
    runs.sendAtOnce(run.id);
    this.#open();
  }

  /** Takes the server's word on the run, which has ended there or gone on from another device. */
  async settle() {
    const id = this.runId;
    if (!id) return;
    const { ok, body } = await request("GET", `runs/${id}/`);
    if (ok && id === this.runId) await this.take(body);
  }

  /** Ends the game as it stands. It gives the reason if the server could not be told. */
  async giveUp() {
    const { session } = this.page;
    if (!session || session.match.play("end")) return "";
    await outbox.flush();
    const { moves, game } = session.match;
    const ending = { from: 0, moves, outcome: game.outcome() };
    const { ok, body } = await request("POST", `runs/${session.facts.id}/moves/`, ending);
    await this.settle();
    return ok ? "" : body.error;
  }

  #open() {
    const save = saves.read(this.slot);
    if (!this.#run || save?.run !== this.#run.id) return;
    const { began, game } = this.#run;
    const session = new Session(this.slot, game.Rules, save);
    const { match } = session;
    session.mayPause = false;
    session.noted.listen(() => session.facts.run || this.settle());
    match.clock.set(Math.max(save.clock, Math.floor(performance.now() - began)));
    match.clock.run();
    this.isPlaying = !match.game.over;
    // First, since a board that is hidden cannot be laid out.
    this.coming.send();
    this.page.open(session, game.drawing, () => {
      this.isPlaying = false;
      this.finished.send(session);
    });
    if (this.isPlaying) this.uncover();
    this.changed.send();
  }

  /**
   * A game that the server ended, as at the close of a round, goes into the history as it has it,
   * unless the player finished it here without a signal.
   * @param {any} run
   */
  #record(run) {
    const { session } = this.page;
    session?.drop();
    const isFinished = records.history.some(({ id, outcome }) => id === run.id && outcome);
    if (this.#run && run.replay.moves.length && !isFinished) {
      const save = saveOf(run);
      const clock = new Clock(Math.max(save.clock, run.outcome?.time ?? 0));
      const { game } = new Match(this.#run.game.Rules, run.replay, clock);
      const playedAt = Date.parse(run.started_at) + (game.over ? game.time : save.clock);
      records.record(game.over ? { ...save, outcome: game.outcome() } : save, playedAt);
    }
    saves.shelf.set(this.slot, []);
    this.changed.send();
  }
}
