/** A player at one tab. It uses the store as a game page does. */

import { resume } from "../../../frontend/static/rules/replay.js";
import { solve } from "../../../frontend/static/rules/solve.js";
import { clockwise } from "../../../frontend/static/rules/tile.js";
import { openPage } from "./fakes.js";
import { now } from "./server.js";

export const SLOT = "classic";

export class Tab {
  constructor(memory, link) {
    Object.assign(this, { memory, link });
    this.reload();
  }

  reload() {
    if (this.page) this.page.isOpen = false;
    this.page = { isOpen: true };
    this.store = openPage(this.memory, { request: this.link.requestFor(this.page) });
    const { saves, runs } = this.store;
    const show = () => {
      this.shown = saves.read(SLOT);
    };
    saves.replaced.listen(show);
    runs.heard.listen(({ id, facts }) => id === this.shown?.id && Object.assign(this.shown, facts));
    show();
    this.focus();
  }

  send() {
    this.store.outbox.flush();
    this.store.cloud.push();
  }

  focus() {
    this.store.saves.notice();
    this.store.outbox.flush();
    this.store.cloud.pull();
  }

  save(save) {
    this.shown = save;
    this.store.saves.write(SLOT, save);
  }

  begin(save) {
    const left = this.store.saves.read(SLOT);
    if (left?.replay.moves.length && !left.over) this.store.records.record(left, now());
    this.save(save);
  }

  /** Turns tiles at the given times, and gives the save that this makes. */
  turn(cells, nextTime) {
    const game = resume(this.shown.replay, 0);
    const moves = cells.map((cell) => [nextTime(), "cw", cell]).filter((move) => game.apply(move));
    const replay = { ...this.shown.replay, moves: [...this.shown.replay.moves, ...moves] };
    const outcome = game.over ? game.outcome() : undefined;
    const save = { ...this.shown, replay, clock: game.time, over: game.over, outcome };
    this.save(save);
    if (game.over || replay.moves.length === 1) this.store.records.record(save, now());
    return save;
  }

  /** The cell of each clockwise turn that the board still needs. */
  turnsLeft() {
    const { board, tiles } = resume(this.shown.replay, 0);
    const cells = [];
    for (const [cell, wanted] of solve(board).solution.entries()) {
      for (let tile = tiles[cell]; tile !== wanted; tile = clockwise(tile)) cells.push(cell);
    }
    return cells;
  }

  /** The games that the choice dialog would show. */
  get choices() {
    const { saves } = this.store;
    const shelved = saves.shelf.list(SLOT);
    const undecided = shelved.filter((save) => save.undecided);
    return shelved.length ? [saves.read(SLOT), ...(undecided.length ? undecided : shelved)] : [];
  }

  /** What the profile shows of the history. */
  get history() {
    const { history } = this.store.records;
    return history.map(({ id, table, run, at, outcome }) => ({ id, table, run, at, outcome }));
  }

  /** Every game that this tab's device has stored. */
  get stored() {
    const { saves } = openPage(this.memory);
    return [saves.read(SLOT), ...saves.shelf.list(SLOT)].filter(Boolean);
  }
}
