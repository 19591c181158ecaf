import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";
import { deal } from "../../../frontend/static/rules/deal.js";
import { dealGraded } from "../../../frontend/static/rules/grade.js";

// A change to a rare rule of deduction would slip past the few boards that are pinned in full.
const DIGESTS = {
  pipes: "fb8d7b3265c519b1",
  flow: "90ff3f561d9ab697",
  connect: "b60bf5f7a2c48d6d",
};

for (const [game, digest] of Object.entries(DIGESTS)) {
  test(`what 3,000 seeds deal for ${game} never changes`, () => {
    const hash = createHash("sha256");
    for (let seed = 0; seed < 3000; seed++) {
      const [size, wrap] = [4 + (seed % 5), seed % 2 > 0];
      hash.update(deal({ game, width: size, height: size, wrap, speed: "quick", seed }));
    }
    assert.equal(hash.digest("hex").slice(0, 16), digest);
  });
}

test("a size that is not a whole number is refused by name", () => {
  for (const width of [NaN, 4.5, "5", undefined]) {
    const order = { game: "pipes", width, height: 5, seed: 1, grade: "easy" };
    assert.throws(() => deal(order), /whole numbers/);
    assert.throws(() => dealGraded(order), /whole numbers/);
  }
});
