/** Arcade's synthesised effects and music. */

import { stretchOf } from "../../../draw/arcade/scenery.js";
import { audio, playNotes } from "../../../shell/sound.js";

/** @import { Note } from "../../../shell/sound.js" */

/** @param {number} semitones above the A below middle C */
const pitchOf = (semitones) => 220 * 2 ** (semitones / 12);

/** @type {(semitones: number[], gap: number, length: number, wave: OscillatorType) => Note[]} */
const run = (semitones, gap, length, wave) =>
  semitones.map(pitchOf).map((pitch, index) => [index * gap, length, pitch, pitch, wave]);

/** @type {Record<string, (step: number) => Note[]>} */
const EFFECTS = {
  hold: () => run([10, 17], 0.05, 0.07, "sine"),
  drop: () => [[0, 0.24, 700, 140, "triangle"]],
  "one-way": () => run([24, 19], 0.04, 0.04, "square"),
  reservoir: () => [0, 0.16, 0.32].map((delay) => [delay, 0.15, 130, 260 + 200 * delay, "sine"]),
  pump: () => [[0, 0.4, 90, 520, "sawtooth"]],
  bonus: () => run([27, 31, 34, 39], 0.05, 0.25, "sine"),
  gap: () => [
    [0, 0.12, 900, 200, "sine"],
    [0.12, 0.12, 200, 900, "sine"],
  ],
  cross: (count) =>
    run([15, 19, 22, 27, 31, 34, 39].slice(0, count + (count < 5 ? 1 : 2)), 0.06, 0.2, "triangle"),
  end: () => run([3, 10, 15], 0, 0.8, "sawtooth"),
  heartbeat: () => [0, 0.11].map((delay) => [delay, 0.09, 190, 110, "triangle"]),
};

/** @param {string} name of which some, such as a plain pipe's, have no sound of their own */
export const playEffect = (name, step = 0) => playNotes(EFFECTS[name]?.(step) ?? [], 0.1);

/** For each scenery: its scale, and the degree at which each bar's bass stands. */
const TUNES = [
  { scale: [3, 5, 7, 10, 12], bars: [0, 4, 1, 3] },
  { scale: [0, 3, 5, 7, 10], bars: [0, 0, 2, 3] },
  { scale: [5, 7, 9, 12, 14], bars: [0, 3, 4, 1] },
  { scale: [2, 4, 5, 9, 10], bars: [0, 4, 2, 3] },
  { scale: [-2, -1, 3, 5, 8], bars: [0, 1, 0, 4] },
];
/** Two bars of degrees above the bass. A negative one is a rest. */
const MELODY = [5, -1, 7, 8, -1, 7, 6, -1, 5, 7, -1, 9, 8, -1, 7, -1];
/** In seconds: longer than the gap between a match's ticks. */
const LOOK_AHEAD = 0.25;

let [beat, nextBeatAt] = [0, 0];

/**
 * Schedules the next moment of music, which so stops by itself when the game does.
 * @param {number} level
 * @param {number} tension from 0 to 1, which quickens it
 */
export function keepMusicGoing(level, tension) {
  const { scale, bars } = TUNES[stretchOf(level)];
  /** @param {number} degree */
  const pitch = (degree) => pitchOf(scale[degree % 5] + 12 * Math.floor(degree / 5));
  nextBeatAt = Math.max(nextBeatAt, audio.currentTime);
  for (; nextBeatAt < audio.currentTime + LOOK_AHEAD; beat++) {
    const delay = nextBeatAt - audio.currentTime;
    const [root, step] = [bars[(beat >> 3) % bars.length], MELODY[beat % MELODY.length]];
    const [bass, tone] = [pitch(root) / (beat % 4 ? 1 : 2), pitch(root + Math.max(0, step))];
    if (beat % 2 === 0) playNotes([[delay, 0.35, bass, bass, "triangle"]], 0.07);
    if (step >= 0) playNotes([[delay, 0.3, tone, tone, "sine"]], 0.04);
    nextBeatAt += Math.max(0.19, 0.28 - 0.004 * level) * (1 - 0.3 * tension);
  }
}
