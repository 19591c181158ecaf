import { preferences } from "../store/device.js";

/** @typedef {"turn" | "lock" | "fill" | "refuse" | "spill" | "win"} Cue */

/** @type {Partial<Record<Cue, number[]>>} */
const VIBRATIONS = { turn: [6], lock: [18], spill: [60, 40, 90], win: [20, 50, 20, 50, 40] };

/**
 * Lets the player feel and hear that something happened.
 * @param {Cue} cue
 */
export function feel(cue) {
  const pattern = VIBRATIONS[cue];
  const touched = navigator.userActivation?.hasBeenActive;
  if (pattern && touched && preferences.get("vibration", true)) navigator.vibrate?.(pattern);
  if (!preferences.get("sound", false)) return;
  // With no signal, the game goes on in silence.
  import("./sound.js").then(
    ({ playSound }) => playSound(cue),
    () => {},
  );
}
