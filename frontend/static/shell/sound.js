/** Short synthesised sounds. Loaded only once the player has asked for sound. */

/** @typedef {[delay: number, length: number, fromPitch: number, toPitch: number, wave: OscillatorType]} Note */

/** @type {Record<import("./feedback.js").Cue, Note[]>} */
const SOUNDS = {
  turn: [[0, 0.06, 520, 300, "triangle"]],
  lock: [
    [0, 0.04, 900, 700, "triangle"],
    [0.05, 0.06, 420, 380, "triangle"],
  ],
  fill: [[0, 0.11, 320, 760, "sine"]],
  refuse: [[0, 0.09, 160, 130, "triangle"]],
  spill: [
    [0, 0.45, 420, 70, "sine"],
    [0.12, 0.1, 500, 900, "sine"],
    [0.3, 0.1, 380, 700, "sine"],
  ],
  win: [523, 659, 784, 1047].map((pitch, index) => [index * 0.09, 0.3, pitch, pitch, "triangle"]),
};

export const audio = new AudioContext();

/** @param {import("./feedback.js").Cue} cue */
export const playSound = (cue) => playNotes(SOUNDS[cue]);

/** @param {Note[]} notes */
export function playNotes(notes, loudness = 0.14) {
  audio.resume();
  for (const [delay, length, fromPitch, toPitch, type] of notes) {
    const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + length];
    const tone = new OscillatorNode(audio, { type });
    const volume = new GainNode(audio);
    tone.frequency.setValueAtTime(fromPitch, start).exponentialRampToValueAtTime(toPitch, end);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
