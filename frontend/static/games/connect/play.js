/** Pipe Connect played alone: the puzzle that its slot holds or its address names, and new ones. */

import drawing from "../../draw/connect.js";
import { isElsewhere, keyName, languagePrefix, onClick, pagePath, part } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { Connect } from "../../rules/connect.js";
import { deal } from "../../rules/deal.js";
import { tableName } from "../../rules/tables.js";
import { localGame, randomSeed } from "../../shell/new-game.js";
import { Session } from "../../shell/session.js";
import { hinted, preferences, saves } from "../../store/device.js";

const SLOT = "connect";
const USUAL_SIZE = "5";

/** Null for a size that the game does not have. @param {number | string} size */
const tableOf = (size) => tableName({ game: "connect", options: { size } });

/** @type {(size: number, seed: number) => string} */
const boardOf = (size, seed) => deal({ game: "connect", width: size, height: size, seed });

/** @param {import("../../shell/match.js").Match<Connect>} match */
const addressOf = ({ header: { seed }, game }) =>
  pagePath() + (seed === undefined ? "" : `?size=${game.board.width}&seed=${seed}`);

/**
 * The size and seed in an address: null if it names none, and "bad" if it names them wrongly.
 * @param {string} search
 */
function readAddress(search) {
  const query = new URLSearchParams(search.toLowerCase());
  if (!query.has("size") && !query.has("seed")) return null;
  const [size, seed] = ["size", "seed"].map((name) => query.get(name)?.trim() ?? "");
  const valid = tableOf(size) && /^\d{1,10}$/.test(seed) && Number(seed) < 2 ** 32;
  return valid ? { size: Number(size), seed: Number(seed) } : "bad";
}

/**
 * @param {string} link
 * @returns {Promise<string>} how it went
 */
async function copyLink(link) {
  try {
    await navigator.clipboard.writeText(link);
    return gettext("Link copied. It gives anyone this puzzle.");
  } catch {
    return gettext("The browser would not copy the link. Here it is: {link}", { link });
  }
}

/**
 * @param {import("./page.js").ConnectPage} page
 * @param {string} search the address's query
 */
export function playConnect(page, search) {
  const { element } = page;
  const sizes = part(element, "size", HTMLSelectElement);
  let link = "";

  /** @param {Session<Connect>} session */
  function open(session) {
    const { match } = session;
    match.clock.run();
    page.cards.show(null);
    page.open(session, drawing);
    sizes.value = String(match.game.board.width);
    link = location.origin + addressOf(match);
    history.replaceState(null, "", languagePrefix() + addressOf(match));
  }

  /** @param {{game: string, board?: string, seed?: number}} header */
  function start(header, size = Number(sizes.value)) {
    saves.setAside(SLOT);
    const session = new Session(SLOT, Connect, localGame(header, tableOf(size)));
    session.begin();
    if (hinted.has(header.board)) session.match.play("hint");
    open(session);
  }

  function startNew(size = Number(sizes.value), seed = randomSeed()) {
    preferences.set("connect-size", String(size));
    start({ game: "connect", board: boardOf(size, seed), seed }, size);
  }

  onClick(part(element, "copy-link"), async () => page.showNote(await copyLink(link)));
  onClick(part(element, "copy-solved"), async () => page.result.tell(await copyLink(link)));
  for (const name of ["new", "again"]) onClick(part(element, name), () => startNew());
  element.addEventListener("keydown", (event) => {
    if (keyName(event) === "n" && !event.repeat && !isElsewhere(event)) startNew();
  });
  onClick(part(element, "retry"), () => page.match && start(page.match.header));
  sizes.addEventListener("change", () => startNew());
  saves.replaced.listen((slot) => {
    if (slot !== SLOT) return;
    const session = Session.resume(SLOT, Connect);
    if (session) open(session);
    else startNew();
  });

  const preferred = preferences.get("connect-size", USUAL_SIZE);
  sizes.value = tableOf(preferred) ? preferred : USUAL_SIZE;
  const asked = readAddress(search);
  if (asked === "bad") {
    startNew();
    return page.showNote(gettext("That address names no puzzle, so here is a fresh one."));
  }
  const saved = Session.resume(SLOT, Connect);
  if (saved && (!asked || saved.match.header.board === boardOf(asked.size, asked.seed)))
    return open(saved);
  saved?.drop();
  startNew(asked?.size, asked?.seed);
}
