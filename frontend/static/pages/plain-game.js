/**
 * Plays a game that has no page of its own, from its rules and its drawing alone: a tap makes the
 * first of its moves that name a cell, and each move that names none gets a button.
 */

import { watchPointer } from "../board/pointer.js";
import { byId, fillForm, make, onClick, oneAtATime, readForm, setText } from "../lib/dom.js";
import { formatClock } from "../lib/format.js";
import { GamePage } from "../shell/game-page.js";
import { rejoin } from "../shell/real-time.js";
import { cellWords, resultWords } from "../shell/replays/commentary.js";
import { Session } from "../shell/session.js";
import { request } from "../store/api.js";

const menu = byId("menu", HTMLFormElement);
const name = menu.dataset.game ?? "";
const [{ default: Rules }, { default: drawing }] = await Promise.all([
  import(`../rules/${name}.js`),
  import(`../draw/${name}.js`),
]);

/** @type {GamePage<import("../rules/game.js").Game>} */
const page = new GamePage(byId("game"), {
  name: "Board",
  describe: drawing.describe ?? cellWords,
  summarise(game) {
    const words = resultWords({ version: 1, game: name, moves: [] }, game.outcome());
    return { ...words, title: "Finished", won: true };
  },
});

/** @param {NonNullable<typeof page.session>} session */
function open(session) {
  const { match } = session;
  match.ticked.listen(() => {
    setText("time", formatClock(match.game.over ? match.game.time : match.clock.now()));
    setText("count", match.moves.length);
  });
  page.cards.show(null);
  page.open(session, drawing);
}

const start = oneAtATime(page.element, async () => {
  const { ok, body } = await request("POST", "runs/", { game: name, ...readForm(menu) });
  if (!ok) {
    setText("menu-news", body.error);
    return page.cards.show("menu");
  }
  const { id, replay } = body;
  const session = new Session(name, Rules, { id, run: id, table: null, replay, clock: 0 });
  session.begin();
  open(session);
  page.grid.focus();
});

const kinds = Object.keys(Rules.MOVES);
/** @param {number} cell */
const press = (cell) => page.play(kinds.find((kind) => Rules.MOVES[kind]) ?? "", cell);
watchPointer(page.grid.element, { tap: press });
page.grid.element.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  press(page.grid.current);
});
for (const kind of kinds.filter((kind) => !Rules.MOVES[kind])) {
  byId("moves").append(make("button", { onclick: () => page.play(kind) }, kind));
}
menu.addEventListener("submit", (event) => {
  event.preventDefault();
  start();
});
onClick("again", start);
onClick("to-menu", () => {
  page.session?.close();
  page.cards.show("menu");
});

// A table's link names its options, which the saved game may not have. It asks only once.
const asked = Object.fromEntries(new URLSearchParams(location.search));
const namesOptions = Object.keys(readForm(menu)).some((option) => option in asked);
fillForm(menu, asked);
if (namesOptions) history.replaceState(null, "", location.pathname);
const saved = namesOptions ? null : Session.resume(name, Rules);
if (saved) {
  open(saved);
  await rejoin(saved);
} else page.cards.show("menu");
