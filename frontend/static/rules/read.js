// Boards as people bring them: a game ID, a link, a Net save file, or a hexapipes file.

import { gettext } from "../lib/messages.js";
import { checkSize, countDigits, MAX_SIDE, parseBoard } from "./board.js";
import { ReplayError } from "./game.js";
import { GRIDS } from "./grids.js";
import { fromHexapipes } from "./hexapipes.js";
import { makeTiling, SQUARE } from "./tiling.js";

export const MAX_TEXT = 1000000;

// Net's parameters: the size, `w` to wrap, and options that matter only to its own dealer.
// U+FFFD is what a browser makes of ×, or of a curly quote, in a file that is not UTF-8.
const PARAMS = String.raw`(\d{1,9})(?: ?[x×*\ufffd] ?(\d{1,9}))? ?(w?)(?:b[\d.]{1,12})?a? ?`;
const SIZE = String.raw`(?:^|[^\w.])${PARAMS}`;
// The colon is left, since it may be the character before the next size.
const HEAD = new RegExp(`${SIZE}(?=:)`, "g");
const SEED = new RegExp(`${SIZE}#`);
const OTHER_GRIDS = Object.keys(GRIDS)
  .filter((name) => name !== SQUARE)
  .join("|");
const OTHER_HEAD = new RegExp(String.raw`\b(${OTHER_GRIDS}) ?[-–] ?${PARAMS}:`);
// What a sentence or a mail program may put among the tiles.
const MARK = /[ ="'`‘’“”.,;!)\]\ufffd]/g;
const SAVE_FIELD = /\b([a-z]{2,8}) ?: ?\d+ ?:/;
const CONTROL = /(?![\t\n\r\x7f-\x9f])\p{Cc}/gu;
// The zero is for UTF-16 with no byte-order mark, which a browser reads as UTF-8.
const INVISIBLE = /[\0\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;

/**
 * Reads one board from pasted text or a file's. Throws a ReplayError that names the cause.
 * @param {string} text
 */
export function readBoard(text) {
  if (text.length > MAX_TEXT) throw new ReplayError(gettext("The text is too big to be a board."));
  const plain = text.replace(INVISIBLE, "").replace(CONTROL, " ").normalize("NFKC").trim();
  if (!plain) throw new ReplayError(gettext("There is no board: the text is empty."));
  const braced = plain.slice(plain.indexOf("{"), plain.lastIndexOf("}") + 1);
  if (braced.includes('"tiles"')) return readFile(braced);
  return plain.startsWith("{") ? readFile(plain) : readId(plain);
}

/** @param {string} text */
function readId(text) {
  let plain = unescapeLink(text)
    .toLowerCase()
    .replace(/[\s\p{Cc}>]+/gu, " ");
  if (/savefile ?: ?41 ?:/.test(plain)) plain = idInSave(plain);
  const puzzle = /\/puzzles\/js\/(\w{1,20})\.html/.exec(plain)?.[1] ?? "net";
  if (puzzle !== "net")
    throw new ReplayError(gettext("The link is to the puzzle {puzzle}, not to Net.", { puzzle }));
  const other = OTHER_HEAD.exec(plain);
  if (other) return readOtherId(other);
  const heads = [...plain.matchAll(HEAD)];
  if (!heads.length && SEED.test(plain)) {
    throw new ReplayError(
      gettext(
        "That is a random seed (with #), not a board: copy Net's game ID, which has a colon.",
      ),
    );
  }
  if (!heads.length)
    throw new ReplayError(gettext("The board is not a game ID such as 3x3:9d8a6cc41."));
  // A time such as 1:23 looks like the head of a board too.
  const likely = heads.some((head) => head[2]) ? heads.filter((head) => head[2]) : heads;
  const first = likely.find(wholeTiles);
  if (first !== likely.findLast(wholeTiles)) throw severalError();
  const head = first ?? likely[likely.length - 1];
  const [header, width, height = width, wrap] = head;
  checkSize(Number(width), Number(height), Boolean(wrap));
  // A link may go on after the ID.
  const body = wholeTiles(head) ?? plain.slice(head.index + header.length + 1).split("&", 1)[0];
  const tiles = body.replace(MARK, "");
  const [stray] = /^[vh]|[^\da-fvh]/u.exec(tiles) ?? [];
  if (stray) throw strayError(stray);
  return parseBoard(`${width}x${height}${wrap}:${tiles}`);
}

/** @param {string} stray */
const strayError = (stray) =>
  new ReplayError(gettext('The board has "{stray}" where a tile (0-9, a-f) should be.', { stray }));

const severalError = () =>
  new ReplayError(gettext("There is more than one board: take one at a time."));

/**
 * An ID that names its grid: as many digits as that takes, if they end a word.
 * @param {RegExpExecArray} head
 */
function readOtherId(head) {
  const [header, grid, across, down = across, wrap] = head;
  const [width, height] = [Number(across), Number(down)];
  if ([...head.input.matchAll(HEAD)].filter((other) => other[2]).length > 1) {
    throw severalError();
  }
  checkSize(width, height, Boolean(wrap));
  const { sides } = makeTiling(grid, width, height, Boolean(wrap));
  let wanted = sides.reduce((sum, count) => sum + countDigits(count), 0);
  let tiles = "";
  const [body] = head.input.slice(head.index + header.length).split("&", 1);
  for (const word of body.split(MARK)) {
    // Walls can follow the last tile after a line break, and hardly a word is made of them.
    if (wanted <= 0 && /[^s-z]/.test(word)) break;
    const [stray] = /[^\da-fs-z]/u.exec(word) ?? [];
    if (stray) throw strayError(stray);
    tiles += word;
    wanted -= word.replace(/[s-z]/g, "").length;
  }
  return parseBoard(`${grid}-${width}x${height}${wrap}:${tiles}`);
}

/**
 * Just as many tiles as a head asks for, if they end a word and only other words follow.
 * @param {RegExpExecArray} head
 */
function wholeTiles(head) {
  const [header, width, height = width] = head;
  const cells = Number(width) * Number(height);
  if (cells < 4 || cells > MAX_SIDE ** 2) return null;
  const marks = `${MARK.source}*`;
  const pattern = new RegExp(`^(?:${marks}[0-9a-f](?:${marks}[vh])*){${cells}}(?![0-9a-z])`);
  const body = head.input.slice(head.index + header.length + 1);
  const [tiles] = pattern.exec(body) ?? [];
  if (!tiles) return null;
  return /^[\da-fvh]+$/.test(body.slice(tiles.length).replace(MARK, "")) ? null : tiles;
}

/**
 * The board as it was dealt, from a file of `KEY:length:value` lines.
 * @param {string} plain
 */
function idInSave(plain) {
  const [, ...parts] = plain.split(SAVE_FIELD);
  const keys = parts.filter((_, index) => index % 2 === 0);
  if (keys.filter((key) => key === "savefile").length > 1) throw severalError();
  const fields = Object.fromEntries(keys.map((key, index) => [key, parts[2 * index + 1].trim()]));
  const { game = "net", cparams, params, desc } = fields;
  if (game !== "net") {
    throw new ReplayError(
      gettext("The save file is of the puzzle {puzzle}, not of Net.", {
        puzzle: game.slice(0, 20),
      }),
    );
  }
  // PARAMS are those of the next new game, and can differ from the current one's.
  const size = cparams || params;
  if (!size || !desc) {
    throw new ReplayError(
      gettext("The save file is not whole: it needs its PARAMS and DESC lines."),
    );
  }
  return `${size}:${desc}`;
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
    throw new ReplayError(gettext("The text is not valid JSON."));
  }
  if (typeof file.board === "string") return readId(file.board);
  if (!Array.isArray(file.tiles))
    throw new ReplayError(gettext('The file has no "board" and no "tiles".'));
  return fromHexapipes(file);
}
