import { watchPointer } from "../board/pointer.js";
import { describeSpot } from "../board/words.js";
import drawing, { drawHint } from "../draw/connect.js";
import { byId, keyName, onClick, say, setText } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { Connect } from "../rules/connect.js";
import { connectHint } from "../rules/connect-hint.js";
import { deal } from "../rules/deal.js";
import { solve } from "../rules/solve.js";
import { CROSS } from "../rules/tile.js";
import { GamePage } from "../shell/game-page.js";
import { localGame, randomSeed } from "../shell/new-game.js";
import { Session } from "../shell/session.js";
import { countJoined, describeCells, describeMove } from "../shell/turning-words.js";
import { hinted, preferences, saves } from "../store/device.js";

const SLOT = "connect";
const HINTED = "A hint was used, so this puzzle does not count for your best.";

/** @param {Connect} game */
const fewestTurns = (game) => solve(game.board).fewestTurns ?? 0;

/** @type {GamePage<Connect>} */
const page = new GamePage(byId("game"), {
  name: "Board",
  describe: (game) => describeCells(game, "source"),
  summarise(game) {
    const perfect = game.turns === fewestTurns(game);
    const detail = perfect
      ? "That is the fewest possible."
      : `The fewest possible is ${fewestTurns(game)}.`;
    return {
      title: perfect ? "Perfect" : "Solved",
      figure: count(game.turns, "turn"),
      detail,
      won: true,
    };
  },
});
const sizes = byId("size", HTMLSelectElement);
/** @type {{cell: number, turns: number} | null} */
let hint = null;

/** @param {Session<Connect>} session */
function open(session) {
  const { game, header, clock } = session.match;
  const size = String(game.board.width);
  hint = null;
  if (game.hinted) session.facts.note = HINTED;
  clock.run();
  page.cards.show(null);
  page.open(session, drawing);
  session.match.moved.listen((move) => say(describeMove(game, move, "source")));
  sizes.value = size;
  setText("fewest", fewestTurns(game));
  const address = header.seed === undefined ? "" : `?size=${size}&seed=${header.seed}`;
  history.replaceState(null, "", location.pathname + address);
}

/** @type {(size: number, seed: number) => string} */
const boardOf = (size, seed) => deal({ game: "connect", width: size, height: size, seed });

/** @param {{game: string, board?: string, seed?: number}} header */
function start(header, size = Number(sizes.value)) {
  saves.setAside(SLOT);
  const session = new Session(SLOT, Connect, localGame(header, `connect-${size}`));
  session.begin();
  if (hinted.has(header.board)) session.match.play("hint");
  open(session);
}

function startNew(size = Number(sizes.value), seed = randomSeed()) {
  preferences.set("connect-size", String(size));
  start({ game: "connect", board: boardOf(size, seed), seed }, size);
}

/** @param {string} line the id of the line that says how it went */
async function copyLink(line) {
  const link = location.origin + location.pathname + location.search;
  try {
    await navigator.clipboard.writeText(link);
    setText(line, "Link copied. It gives anyone this puzzle.");
  } catch {
    setText(line, `The browser would not copy the link. Here it is: ${link}`);
  }
}

function giveHint() {
  const { session } = page;
  if (!session || session.match.game.over) return;
  const { game } = session.match;
  if (!game.hinted) page.play("hint");
  hint = connectHint(game.board, game.tiles);
  session.facts.note = HINTED;
  tellHint();
  page.stage.redraw();
}

function tellHint() {
  if (!hint?.turns || !page.match) return dropHint();
  const { width } = page.match.game.board;
  const place = describeSpot([hint.cell % width, Math.floor(hint.cell / width)]);
  setText("note", `Hint: ${place} needs ${count(hint.turns, "turn")}. ${HINTED}`);
}

/** @param {number} cell */
function turn(cell) {
  if (!page.play("cw", cell)) {
    if (page.match?.game.tiles[cell] === CROSS) say("A cross does not turn.");
  } else if (hint?.cell === cell) {
    hint.turns--;
    tellHint();
  }
}

function dropHint() {
  hint = null;
  page.showNote();
}

/** The size and seed in the address: null if it names none, and "bad" if it names them wrongly. */
function readAddress() {
  const query = new URLSearchParams(location.search.toLowerCase());
  if (!query.has("size") && !query.has("seed")) return null;
  const [size, seed] = ["size", "seed"].map((name) => query.get(name)?.trim() ?? "");
  const valid = /^[4-8]$/.test(size) && /^\d{1,10}$/.test(seed) && Number(seed) < 2 ** 32;
  return valid ? { size: Number(size), seed: Number(seed) } : "bad";
}

page.stage.overlays.push((painter) => hint && drawHint(painter, hint.cell, hint.turns));
page.changed.listen(({ game }) => {
  const { joined, total } = countJoined(game);
  setText("turns", game.turns);
  setText("joined", `${joined}/${total}`);
  setText("open-ends", game.unmet);
  page.showBest(`connect-${game.board.width}`, (_table, best) => String(best));
});

watchPointer(page.grid.element, { tap: (cell, { button }) => button === 0 && turn(cell) });
page.grid.element.addEventListener("keydown", (event) => {
  const key = keyName(event);
  if (event.ctrlKey || event.metaKey || event.altKey || !["enter", " ", "h"].includes(key)) return;
  event.preventDefault();
  if (key === "h") giveHint();
  else if (!event.repeat) turn(page.grid.current);
});
onClick("hint", giveHint);
onClick("restart", () => page.play("restart") && dropHint());
onClick("copy-link", () => copyLink("note"));
onClick("copy-solved", () => copyLink("standing"));
onClick("new", () => startNew());
onClick("again", () => startNew());
onClick("retry", () => page.match && start(page.match.header));
sizes.addEventListener("change", () => startNew());
saves.replaced.listen((slot) => {
  if (slot !== SLOT) return;
  const session = Session.resume(SLOT, Connect);
  if (session) open(session);
  else startNew();
});

sizes.value = preferences.get("connect-size", "5");
sizes.value ||= "5";
const asked = readAddress();
const saved = asked === "bad" ? null : Session.resume(SLOT, Connect);
if (asked === "bad") {
  startNew();
  setText("note", "That address names no puzzle, so here is a fresh one.");
} else if (saved && (!asked || saved.match.header.board === boardOf(asked.size, asked.seed))) {
  open(saved);
} else {
  saved?.drop();
  startNew(asked?.size, asked?.seed);
}
