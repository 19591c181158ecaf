/** This page's one socket, wired to the real browser. It opens when a topic is first watched. */

import { language } from "../lib/messages.js";
import { page } from "./api.js";
import { outbox, runs, saves } from "./device.js";
import { Line } from "./line.js";
import { Live } from "./live.js";
import { unlessToldToWait } from "./retry-after.js";

/** How often a run that is sent at once may make a request. */
const REQUEST_INTERVAL = 1000;

let isLeaving = false;
let isFlushDue = false;

const line = new Line(() => {
  if (isLeaving || !navigator.onLine) throw new Error("This is no time for a socket.");
  const origin = location.origin.replace("http", "ws");
  return new WebSocket(`${origin}/api/v1/live/?owner=${page.owner}&language=${language}`);
});

export const socket = new Live(line);

// Only a request outlives its page, and a hidden page may be closed without another word.
outbox.carry = (letter, request) =>
  document.hidden || !letter.body?.moves
    ? request()
    : unlessToldToWait(`${page.owner} POST ${letter.path}`, () => socket.carry(letter, request));

saves.written.listen((slot) => {
  if (!runs.hurried || saves.read(slot)?.run !== runs.hurried) return;
  if (line.isOpen) outbox.flush();
  else if (!isFlushDue) {
    isFlushDue = true;
    setTimeout(() => {
      isFlushDue = false;
      outbox.flush();
    }, REQUEST_INTERVAL);
  }
});

/** @type {(leaving: boolean) => () => void} */
const follow = (leaving) => () => {
  if (leaving === isLeaving) return;
  isLeaving = leaving;
  socket.reopen();
};

// Captured, so that they come before the outbox is flushed for the same event.
addEventListener("pagehide", follow(true), true);
addEventListener("pageshow", follow(false), true);
for (const event of ["online", "offline"]) addEventListener(event, () => socket.reopen(), true);
document.addEventListener("visibilitychange", () => document.hidden || socket.checkLine());
