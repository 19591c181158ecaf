import assert from "node:assert/strict";
import test from "node:test";
import { NewerRules, ReplayError } from "../../../../frontend/static/rules/game.js";
import { packReplay, unpackReplay } from "../../../../frontend/static/shell/replays/link.js";
import "../../definitions.js";

const game = (moves) => ({ version: 1, game: "connect", board: "3x3:9d8a6cc41", moves });
const turns = (amount) => Array.from({ length: amount }, (_, index) => [index * 731, "cw", 0]);

test("a game comes back from its link, however long", async () => {
  for (const replay of [game([]), game(turns(30)), game(turns(50_000))]) {
    const packed = await packReplay(replay);
    assert.match(packed, /^[\w-]+$/);
    assert.deepEqual(await unpackReplay(packed), replay);
  }
});

test("a link that is cut short, or holds no legal game, is refused", async () => {
  const whole = await packReplay(game(turns(30)));
  const others = [
    game([[5, "lay", 0]]),
    game([[0.5, "cw", 0]]),
    game(null),
    { ...game([]), board: 5 },
    { ...game([]), game: "../api" },
    [],
    null,
  ];
  for (const text of ["", "%", whole.slice(0, -9), ...(await Promise.all(others.map(packReplay)))])
    await assert.rejects(unpackReplay(text), ReplayError);
});

test("a link made by newer rules is refused as that", async () => {
  await assert.rejects(unpackReplay(await packReplay({ ...game([]), version: 2 })), NewerRules);
});

test("a small link cannot unpack to fill the memory", async () => {
  const packed = await packReplay({ ...game([]), padding: " ".repeat(3_000_000) });
  await assert.rejects(unpackReplay(packed), /too much/);
});

test("links pass both ways between browsers with and without compression streams", async (t) => {
  const replay = game(turns(3000));
  const packed = await packReplay(replay);
  const streams = { CompressionStream, DecompressionStream };
  const restore = () => Object.assign(globalThis, streams);
  t.after(restore);
  for (const name in streams) delete globalThis[name];

  assert.deepEqual(await unpackReplay(packed), replay);
  await assert.rejects(unpackReplay(packed.slice(0, -20)));
  const huge = await packReplay({ ...game([]), padding: " ".repeat(3_000_000) });
  await assert.rejects(unpackReplay(huge), /too much/);
  const packedWithout = await packReplay(replay);
  restore();
  assert.deepEqual(await unpackReplay(packedWithout), replay);
});
