import { Stage } from "../board/stage.js";
import { Clock } from "../lib/clock.js";
import { make } from "../lib/dom.js";
import { formatClock, formatTurns } from "../lib/format.js";
import { gettext, language } from "../lib/messages.js";
import { loadStyles } from "../lib/styles.js";
import { flush, outbox, saves, synced } from "../store/device.js";
import { ANOTHER_DEVICE } from "../store/runs.js";
import { loadGame } from "./games.js";
import { Match } from "./match.js";
import { noteWords } from "./notes.js";

/**
 * @import { Signal } from "../lib/signal.js"
 * @import { Shelved } from "../store/shelf.js"
 */

const WHEN = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

const styled = loadStyles("choice");

/** The dialog in which a player picks one of the games that have parted in a slot. */
export class Choice {
  #dialog = make("dialog", { id: "choice" });
  #title = make("h2", { id: "choice-title", tabIndex: -1 }, gettext("Which game goes on?"));
  #explanation = make("p");
  #list = make("div", { className: "branches" });
  #dismiss = make("button", { type: "button", className: "quiet" });
  #discard = make(
    "button",
    { type: "button", className: "quiet danger" },
    gettext("Discard the earlier games"),
  );
  #slot = "";
  /** The games in the list, as JSON. */
  #listed = "";
  #picked;

  /** @param {Signal<string>} picked sent once a slot holds the game that the player picked */
  constructor(picked) {
    const dialog = this.#dialog;
    this.#picked = picked;
    const actions = make("div", { className: "row" }, this.#discard, this.#dismiss);
    dialog.append(this.#title, this.#explanation, this.#list, actions);
    dialog.setAttribute("aria-labelledby", this.#title.id);
    document.body.append(dialog);
    this.#dismiss.onclick = () => dialog.close();
    this.#discard.onclick = () => this.#discardEarlier();
    // The other device may play on, or another tab may take the choice, while this one is open.
    for (const signal of [saves.replaced, outbox.flushed, synced]) {
      signal.listen(async () => dialog.open && !(await this.#fill()) && dialog.close());
    }
  }

  /** @param {string} slot */
  async offer(slot) {
    this.#slot = slot;
    await styled;
    if (!(await this.#fill()) || this.#dialog.open) return;
    this.#dialog.showModal();
    // Not a button, so that a key press meant for the board chooses nothing.
    this.#title.focus();
  }

  /** The slot's games as they stand now. */
  #read() {
    const [ours, shelved] = [saves.read(this.#slot), saves.shelf.list(this.#slot)];
    const undecided = shelved.filter((save) => save.undecided);
    const games = [...(ours ? [ours] : []), ...(undecided.length ? undecided : shelved)];
    return { ours, shelved, undecided, games, content: JSON.stringify(games) };
  }

  /**
   * Shows the games, and says whether there is more than one.
   * @returns {Promise<boolean>}
   */
  async #fill() {
    const { ours, shelved, undecided, games, content } = this.#read();
    if (content !== this.#listed) {
      const branches = games.map((save) =>
        branch(save, save === ours, () => this.#keep(save, save === ours)),
      );
      const sections = (await Promise.all(branches)).flat();
      // News may have come while the games' drawings were loading.
      if (content !== this.#read().content) return this.#fill();
      this.#listed = content;
      this.#list.replaceChildren(...sections);
      this.#explanation.textContent = undecided.length
        ? gettext("Your game went on in two places. The one you leave can be restored later.")
        : gettext("The one you leave can be restored later.");
      this.#discard.hidden = undecided.length > 0 || !ours;
      this.#dismiss.textContent = undecided.length ? gettext("Decide later") : gettext("Close");
    }
    return shelved.length > 0;
  }

  /** @type {(save: Shelved, isOurs: boolean) => void} */
  #keep(save, isOurs) {
    this.#dialog.close();
    // Choosing stops a game's clock, which would unrank the one that the player is staying with.
    if (isOurs && !saves.shelf.isUndecided(this.#slot)) return;
    saves.choose(this.#slot, save);
    this.#picked.send(this.#slot);
    flush();
  }

  #discardEarlier() {
    const undecided = saves.shelf.list(this.#slot).filter((save) => save.undecided);
    saves.shelf.set(this.#slot, undecided);
    this.#dialog.close();
    flush();
  }
}

/**
 * A game's board, where and when it was played, and its button. Nothing for a damaged one.
 * @type {(save: Shelved, isOurs: boolean, keep: () => void) => Promise<HTMLElement[]>}
 */
async function branch(save, isOurs, keep) {
  const opened = await openSave(save).catch(() => null);
  if (!opened) return [];
  const { match, drawing, definition } = opened;
  const board = make("div", { className: "branch-board" });
  // Long after the last move, so that no tile is caught in mid-turn.
  const tick = () => Number.MAX_SAFE_INTEGER;
  new Stage(board).show(drawing, { game: match.game, moves: [], clock: match.clock, tick });

  const device = deviceOf(save, isOurs);
  const turns = formatTurns(match.game.outcome().turns ?? match.moves.length);
  const progress =
    definition.order === "turns"
      ? turns
      : gettext("{turns} in {time}", { turns, time: formatClock(save.clock) });
  const lines = [
    Number.isFinite(save.savedAt) ? WHEN.format(save.savedAt) : "",
    match.game.over ? gettext("Finished: {progress}", { progress }) : progress,
    worthOf(save),
  ];
  const button = make("button", { type: "button", className: "primary" }, gettext("Keep this one"));
  button.ariaLabel = gettext("Keep this one: {device}, {progress}", { device, progress });
  button.onclick = keep;
  const facts = lines.filter(Boolean).map((line) => make("p", {}, line));
  return [make("section", {}, board, make("h3", {}, device), ...facts, button)];
}

/** @param {Shelved} save */
async function openSave({ replay, clock }) {
  const game = await loadGame(replay);
  return { ...game, match: new Match(game.Rules, replay, new Clock(clock)) };
}

/** @type {(save: Shelved, isOurs: boolean) => string} */
function deviceOf({ device }, isOurs) {
  if (device === ANOTHER_DEVICE) return gettext("Another device");
  return device ?? (isOurs ? gettext("This device") : gettext("This device, earlier"));
}

/** @param {Shelved} save */
function worthOf({ run, table, note }) {
  // Translators: This saved game can still be ranked.
  if (run) return gettext("Still counts");
  return table ? noteWords(note) : gettext("Practice only");
}
