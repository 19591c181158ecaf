/** The dialog in which a player picks one of the games that have parted in a slot. */

import { Stage } from "../board/stage.js";
import { Clock } from "../lib/clock.js";
import { make } from "../lib/dom.js";
import { count, formatClock } from "../lib/format.js";
import { GAMES } from "../rules/replay.js";
import { flush, outbox, saves, synced } from "../store/device.js";
import { Match } from "./match.js";

/**
 * @import { Shelved } from "../store/shelf.js"
 */

const PARTED = "Your game went on in two places. The one you leave can be restored later.";
const RESTORING = "The one you leave can be restored later.";
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

const href = new URL("../css/choice.css", import.meta.url).href;
const styled = new Promise((onload) =>
  document.head.append(make("link", { rel: "stylesheet", href, onload, onerror: onload })),
);

const explanation = make("p");
const list = make("div", { className: "branches" });
const dismiss = make("button", { type: "button", className: "quiet" });
const discard = make(
  "button",
  { type: "button", className: "quiet danger" },
  "Discard the earlier games",
);
const actions = make("div", { className: "row" }, discard, dismiss);
const title = make("h2", { id: "choice-title", tabIndex: -1 }, "Which game goes on?");
const dialog = make("dialog", { id: "choice" }, title, explanation, list, actions);
dialog.setAttribute("aria-labelledby", title.id);
dismiss.addEventListener("click", () => dialog.close());
discard.addEventListener("click", () => {
  const { shelf } = saves;
  shelf.set(
    slot,
    shelf.list(slot).filter((save) => save.undecided),
  );
  dialog.close();
  flush();
});
document.body.append(dialog);

let slot = "";
let shown = "";
let afterwards = () => {};

/**
 * @param {string} chosenSlot
 * @param {() => void} picked called once the slot holds the game that the player picked
 */
export async function offerChoice(chosenSlot, picked) {
  [slot, afterwards] = [chosenSlot, picked];
  await styled;
  if (!(await fill()) || dialog.open) return;
  dialog.showModal();
  // Not a button, so that a key press meant for the board chooses nothing.
  title.focus();
}

/** Shows the games as they stand now, and says whether there is more than one. */
async function fill() {
  const [ours, shelved] = [saves.read(slot), saves.shelf.list(slot)];
  const undecided = shelved.filter((save) => save.undecided);
  const games = [...(ours ? [ours] : []), ...(undecided.length ? undecided : shelved)];
  const content = JSON.stringify(games);
  if (content !== shown) {
    shown = content;
    const branches = await Promise.all(games.map((save) => branch(save, save === ours)));
    list.replaceChildren(...branches.flat());
    explanation.textContent = undecided.length ? PARTED : RESTORING;
    discard.hidden = undecided.length > 0 || !ours;
    dismiss.textContent = undecided.length ? "Decide later" : "Close";
  }
  return shelved.length > 0;
}

/**
 * A game's board, where and when it was played, and its button. Nothing for a damaged one.
 * @type {(save: Shelved, isOurs: boolean) => Promise<HTMLElement[]>}
 */
async function branch(save, isOurs) {
  const name = /** @type {"pipes"} */ (save.replay.game);
  let match;
  try {
    match = new Match(GAMES[name], save.replay, new Clock(save.clock));
  } catch {
    return [];
  }
  const board = make("div", { className: "branch-board" });
  const { default: drawing } = await import(`../draw/${name}.js`);
  // Long after the last move, so that no tile is caught in mid-turn.
  const tick = () => Number.MAX_SAFE_INTEGER;
  new Stage(board).show(drawing, { game: match.game, moves: [], clock: match.clock, tick });

  const device = save.device ?? (isOurs ? "This device" : "This device, earlier");
  const turns = count(match.game.turns, "turn");
  const time = save.replay.game === "connect" ? "" : ` in ${formatClock(save.clock)}`;
  const kind = save.run ? "Still counts" : save.table ? (save.note ?? "") : "Practice only";
  const lines = [
    Number.isFinite(save.savedAt) ? WHEN.format(save.savedAt) : "",
    `${match.game.over ? "Finished: " : ""}${turns}${time}`,
    kind,
  ];
  const button = make("button", { type: "button", className: "primary" }, "Keep this one");
  button.ariaLabel = `Keep this one: ${device}, ${turns}${time}`;
  button.addEventListener("click", () => {
    dialog.close();
    // Choosing stops a game's clock, which would unrank the one that the player is staying with.
    if (isOurs && !saves.shelf.isUndecided(slot)) return;
    saves.choose(slot, save);
    afterwards();
    flush();
  });
  const facts = lines.filter(Boolean).map((line) => make("p", {}, line));
  return [make("section", {}, board, make("h3", {}, device), ...facts, button)];
}

// The other device may play on, or another tab may take the choice, while this one is open.
for (const signal of [saves.replaced, outbox.flushed, synced]) {
  signal.listen(async () => dialog.open && !(await fill()) && dialog.close());
}
