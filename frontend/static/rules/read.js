// Boards as people bring them: a Net game ID, a link that holds one, or a hexapipes file.

import { makeBoard, parseBoard } from "./board.js";
import { ReplayError } from "./game.js";

export const MAX_TEXT = 1000000;

// Net's parameters: the size, `w` to wrap, and options that matter only to its own dealer.
const SIZE = String.raw`(?<![\w.])(\d{1,9})(?: ?[x×*] ?(\d{1,9}))? ?(w?)(?:b[\d.]{1,12})?a? ?`;
const HEAD = new RegExp(`${SIZE}:`, "g");
const SEED = new RegExp(`${SIZE}#`);
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;

/**
 * Reads one board from pasted text or a file's. Throws a ReplayError that names the cause.
 * @param {string} text
 */
export function readBoard(text) {
  if (text.length > MAX_TEXT) throw new ReplayError("The text is too big to be a board.");
  const plain = text.replace(INVISIBLE, "").normalize("NFKC").trim();
  if (!plain) throw new ReplayError("There is no board: the text is empty.");
  return plain.startsWith("{") ? readFile(plain) : readId(plain);
}

/** @param {string} text */
function readId(text) {
  const plain = unescapeLink(text)
    .toLowerCase()
    .replace(/[\s\p{Cc}>]+/gu, " ");
  const puzzle = /\/puzzles\/js\/(\w{1,20})\.html/.exec(plain)?.[1] ?? "net";
  if (puzzle !== "net") throw new ReplayError(`The link is to the puzzle ${puzzle}, not to Net.`);
  const heads = [...plain.matchAll(HEAD)];
  const head = heads.at(-1);
  if (!head && SEED.test(plain)) {
    throw new ReplayError(
      "That is a random seed (with #), not a board: copy Net's game ID, which has a colon.",
    );
  }
  if (!head) throw new ReplayError("The board is not a game ID such as 3x3:9d8a6cc41.");
  if (heads.slice(0, -1).some((earlier) => earlier[2])) {
    throw new ReplayError("There is more than one board: take one at a time.");
  }
  const [header, width, height = width, wrap] = head;
  // A link may go on after the ID, and a sentence or a mail program may add its own marks.
  const [rest] = plain.slice(head.index + header.length).split("&", 1);
  const tiles = rest.replace(/[ ="'`‘’“”.,;!)\]]/g, "");
  const [stray] = /^[vh]|[^\da-fvh]/u.exec(tiles) ?? [];
  if (stray) throw new ReplayError(`The board has "${stray}" where a tile (0-9, a-f) should be.`);
  return parseBoard(`${width}x${height}${wrap}:${tiles}`);
}

/** @param {string} text */
const unescapeLink = (text) =>
  text
    .replace(/%(?:25)?c3%(?:25)?97/gi, "x")
    .replace(/%(?:25)?([0-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));

/**
 * A hexapipes puzzle, or anything with a `board`, such as a replay.
 * @param {string} text
 */
function readFile(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new ReplayError("The text is not valid JSON.");
  }
  if (typeof file.board === "string") return readId(file.board);
  const { grid = "hexagonal", width, height, wrap = false, tiles } = file;
  if (!Array.isArray(tiles)) throw new ReplayError('The file has no "board" and no "tiles".');
  if (typeof grid !== "string" || grid.trim().toLowerCase() !== "square") {
    const name = typeof grid === "string" ? grid.slice(0, 20) : "unknown";
    throw new ReplayError(`The file's grid is ${name}: only a square grid can be played.`);
  }
  if (!Number.isSafeInteger(width) || !Number.isSafeInteger(height) || typeof wrap !== "boolean") {
    throw new ReplayError('The file needs a whole "width" and "height", and "wrap" true or false.');
  }
  if (!tiles.every((tile) => Number.isInteger(tile) && tile >= 0 && tile < 16)) {
    throw new ReplayError("The file's tiles must be whole numbers from 0 to 15.");
  }
  return makeBoard(width, height, wrap, tiles);
}
