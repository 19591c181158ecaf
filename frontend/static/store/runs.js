import { Signal } from "../lib/signal.js";
import { haveParted, startsWith } from "./logs.js";

/**
 * @import { Move } from "../rules/game.js"
 * @import { Answer } from "./api.js"
 * @import { Letter, Outbox } from "./outbox.js"
 * @import { Save, Saves } from "./saves.js"
 */

/** In place of a device's name, which the server does not keep with a run. */
export const ANOTHER_DEVICE = "another";
/** How many milliseconds a player waits for the deal of a server that is answering. */
export const LONGEST_DEAL = 10_000;

/** Sends the moves of saved runs. The server's log is final: a save that leaves it is unranked. */
export class Runs {
  /** Sent with news of a run. @type {Signal<{id: string, facts: Partial<Save>, elapsed?: number}>} */
  heard = new Signal();
  /** The start of each run's log, as far as the server is known to hold it. @type {Map<string, Move[]>} */
  #held = new Map();
  /** The run whose moves the socket sends as they are made. */
  hurried = "";

  /**
   * @param {Saves} saves
   * @param {Outbox} outbox
   */
  constructor(saves, outbox) {
    this.saves = saves;
    this.outbox = outbox;
    saves.written.listen((slot) => this.#send(slot));
    outbox.answered.listen(({ letter, answer }) => this.#hear(letter, answer));
  }

  /**
   * Puts a run, as the API gives it, in a slot. If the slot has that run already, the longer log is
   * kept, or the player is asked.
   * @param {string} slot
   * @param {any} run
   */
  take(slot, { id, table, replay, status, paused, outcome }) {
    const over = status !== "playing";
    const clock = outcome?.time ?? replay.moves.at(-1)?.[0] ?? 0;
    const ours = this.saves.read(slot);
    this.#held.set(id, replay.moves);
    this.#checkBranches(slot, id, over);
    const save = { id, run: id, table, replay, clock, paused, over, device: ANOTHER_DEVICE };
    // A game that had left its run already is the one that the player chose.
    const isChosen = ours && !ours.run && !this.saves.shelf.isUndecided(slot);
    if (ours?.id !== id) this.saves.write(slot, save);
    else if (isChosen && haveParted(ours, save)) this.saves.shelf.add(slot, save);
    else this.saves.offer(slot, save);
    if (!over) this.#send(slot);
  }

  /**
   * Asks for a run's log, to be taken when it comes.
   * @type {(slot: string, run: string) => void}
   */
  fetch(slot, run) {
    this.outbox.post({ method: "GET", path: `runs/${run}/`, slot, run });
    this.outbox.flush();
  }

  /** @param {string} run one that rivals are following */
  sendAtOnce(run) {
    this.hurried = run;
  }

  /** @param {string} slot */
  #send(slot) {
    const save = this.saves.read(slot);
    if (!save?.run || save.closed) return;
    const { run, replay, outcome, paused } = save;
    if (!replay.moves.length && !outcome && !paused) return;
    const held = this.#held.get(run) ?? [];
    const from = startsWith(replay.moves, held) ? held.length : 0;
    const body = { from, moves: replay.moves.slice(from), outcome, paused };
    this.outbox.post({ method: "POST", path: `runs/${run}/moves/`, body, slot, run });
  }

  /** @type {(letter: Letter, answer: Answer) => void} */
  #hear({ method, path, body: sent, slot, run }, { ok, status, body }) {
    if (!slot || !run) return;
    if (status === 409) {
      this.fetch(slot, run);
    } else if (!ok) {
      const code = status === 404 ? "run-missing" : "moves-refused";
      this.#tell(slot, run, { run: null, note: { code } });
    } else if (method === "GET") {
      if (this.saves.read(slot)?.id === run) this.take(slot, body);
    } else {
      const held = this.#held.get(run) ?? [];
      if (sent.from <= held.length)
        this.#held.set(run, [...held, ...sent.moves.slice(held.length - sent.from)]);
      this.#checkBranches(slot, run, false);
      // A letter written meanwhile repeats these moves, which the server would have to look up.
      const next = this.outbox.letters.find((letter) => letter.path === path);
      if (next && !next.body.outcome && this.saves.read(slot)?.run === run) this.#send(slot);
      const code = body.warning_code;
      this.#tell(slot, run, code ? { note: { code } } : {}, body.elapsed);
    }
  }

  /** @type {(slot: string, run: string, ended: boolean) => void} */
  #checkBranches(slot, run, ended) {
    const held = this.#held.get(run) ?? [];
    /** @type {(save: Save | null) => Partial<Save> | null} */
    const demotion = (save) => {
      if (save?.run !== run || startsWith(held, save.replay.moves)) return null;
      const isAhead = startsWith(save.replay.moves, held);
      return isAhead && !ended ? null : { run: null, note: { code: isAhead ? "ended" : "parted" } };
    };
    const shelved = this.saves.shelf.list(slot);
    if (shelved.some(demotion)) {
      const checked = shelved.map((save) => ({ ...save, ...demotion(save) }));
      this.saves.shelf.set(slot, checked);
    }
    const facts = demotion(this.saves.read(slot));
    if (facts) this.#tell(slot, run, facts);
  }

  /** @type {(slot: string, id: string, facts: Partial<Save>, elapsed?: number) => void} */
  #tell(slot, id, facts, elapsed) {
    const save = this.saves.read(slot);
    if (save?.run !== id) return;
    if (facts.note && JSON.stringify(facts.note) !== JSON.stringify(save.note))
      this.saves.amend(slot, facts);
    this.heard.send({ id, facts, elapsed });
  }
}
