/** A game that the server never saw travels in its link, after the #, so nothing is uploaded. */

import { ReplayError, rulesFor } from "../../rules/game.js";
import { checkShapes } from "../../rules/moves.js";
import { loadGame } from "../games.js";

/** @import { Replay } from "../../rules/game.js" */

/** In bytes, unpacked: room for the longest game. */
const LARGEST = 2_000_000;

/** For Safari before 16.4, which has no compression streams. */
const fflate = () => import("../../vendor/fflate/fflate.js");

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function deflate(bytes) {
  if (!globalThis.CompressionStream) return (await fflate()).zlibSync(bytes);
  const packed = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflate(bytes) {
  if (globalThis.DecompressionStream) {
    return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  }
  const out = new Uint8Array(LARGEST + 1);
  return new Blob([(await fflate()).unzlibSync(bytes, { out })]).stream();
}

/** @type {(replay: Replay) => Promise<string>} */
export async function packReplay(replay) {
  const bytes = await deflate(new TextEncoder().encode(JSON.stringify(replay)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Throws a ReplayError if the text is damaged or cut short, or holds anything but a legal game.
 * @type {(text: string) => Promise<Replay>}
 */
export async function unpackReplay(text) {
  const replay = await decode(text).catch((error) => {
    throw new ReplayError(error.message);
  });
  const Rules = rulesFor((await loadGame({ ...replay })).Rules, replay);
  const game = new Rules(replay);
  const moves = checkShapes(/** @type {any} */ (Rules).MOVES, replay.moves);
  if (!moves.every((move) => game.apply(move)))
    throw new ReplayError("A move is against the rules.");
  return replay;
}

/** @param {string} text */
async function decode(text) {
  const base64 = text.replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LARGEST) throw new Error("The link holds too much to be a game.");
      output.enqueue(chunk);
    },
  });
  const unpacked = await inflate(bytes);
  return new Response(unpacked.pipeThrough(bounded)).json();
}
