import assert from "node:assert/strict";
import test from "node:test";
import { keyName } from "../../../frontend/static/lib/dom.js";

const PRESSES = {
  Russian: ["й KeyQ q", "Я KeyZ z", "б Comma ,", "ю Period .", ". Slash .", "ж Semicolon ж"],
  Greek: ["ζ KeyZ z", "; KeyQ q", "ς KeyW w"],
  Hebrew: ["/ KeyQ q", "' KeyW w", "ז KeyZ z"],
  Arabic: ["ض KeyQ q", "لا KeyB b"],
  Hindi: ["ौ KeyQ q"],
  Korean: ["ㅂ KeyQ q", "Process KeyH h"],
  AZERTY: ["a KeyQ a", "Z KeyW z", ", KeyM ,"],
  Dvorak: ["q KeyX q", "' KeyQ '", ", KeyW ,", "; KeyZ ;"],
  BÉPO: ["é KeyW é", "Dead KeyY dead"],
  any: ["Enter Enter enter", "ArrowUp Numpad8 arrowup"],
};

for (const [layout, presses] of Object.entries(PRESSES)) {
  test(`keys on a keyboard of the layout ${layout}`, () => {
    for (const [key, code, name] of presses.map((press) => press.split(" "))) {
      assert.equal(keyName({ key, code }), name);
    }
  });
}
