import { keyName } from "../../lib/dom.js";
import { SPEEDS } from "./transport.js";

/** @import { Transport } from "./transport.js" */

/** An arrow moves five seconds, or a twentieth of a game that is too short for that. */
const JUMP = 5000;

/** @type {(way: number) => (transport: Transport) => void} */
const jump = (way) => (transport) =>
  transport.seek(transport.time + way * Math.min(JUMP, Math.ceil(transport.length / 20)));

/** @type {(way: number) => (transport: Transport) => void} */
const hasten = (way) => (transport) =>
  transport.setSpeed(SPEEDS[SPEEDS.indexOf(transport.speed) + way] ?? transport.speed);

/** @type {Record<string, (transport: Transport) => void>} */
const ACTIONS = {
  " ": (transport) => transport.toggle(),
  k: (transport) => transport.toggle(),
  ",": (transport) => transport.step(-1),
  ".": (transport) => transport.step(1),
  arrowleft: jump(-1),
  arrowright: jump(1),
  home: (transport) => transport.seek(0),
  end: (transport) => transport.seek(Infinity),
  p: (transport) => transport.skipLevel(-1),
  n: (transport) => transport.skipLevel(1),
  "-": hasten(-1),
  "+": hasten(1),
  "=": hasten(1),
};

/** The slider's own step for these is a millisecond. @type {typeof ACTIONS} */
const ON_THE_SLIDER = { arrowdown: jump(-1), arrowup: jump(1) };

/**
 * The keys work while the focus is in the viewer, so that they never get in the way elsewhere.
 * @param {HTMLElement} viewer
 * @param {Transport} transport
 */
export function watchKeys(viewer, transport) {
  viewer.addEventListener("keydown", (event) => {
    const { target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const key = keyName(event);
    const isTaken =
      target instanceof HTMLSelectElement || (key === " " && target instanceof HTMLButtonElement);
    const action = ACTIONS[key] ?? (target instanceof HTMLInputElement && ON_THE_SLIDER[key]);
    if (!action || isTaken || defaultPrevented || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    action(transport);
  });
}
