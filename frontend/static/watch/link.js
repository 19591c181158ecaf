/** A game that the server never saw travels in its link, after the #, so nothing is uploaded. */

import { resume } from "../rules/replay.js";

/** @import { Replay } from "../rules/game.js" */

/** In bytes, unpacked: room for the longest game. */
const LARGEST = 2_000_000;

/** @type {(replay: Replay) => Promise<string>} */
export async function packReplay(replay) {
  const packed = new Blob([JSON.stringify(replay)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Throws if the text is damaged or cut short, or holds anything but a legal game.
 * @type {(text: string) => Promise<Replay>}
 */
export async function unpackReplay(text) {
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
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const replay = await new Response(unpacked.pipeThrough(bounded)).json();
  resume(replay, 0);
  return replay;
}
