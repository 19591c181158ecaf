/** Follows a game for what is to be heard. The sounds themselves load only if they are wanted. */

import { tensionOf } from "../../../rules/arcade/tension.js";
import { PIECES } from "../../../rules/pieces.js";
import { preferences } from "../../../store/device.js";

/** @import { Arcade } from "../../../rules/arcade/game.js" */

/** @type {typeof import("./sounds.js") | undefined} */
let sounds;
let wants = { sound: false, music: false };

function readWishes() {
  wants = { sound: preferences.get("sound", false), music: preferences.get("music", false) };
  if (!wants.sound && !wants.music) return;
  import("./sounds.js")
    .then((loaded) => {
      sounds = loaded;
    })
    // With no signal, the game goes on in silence.
    .catch(() => {});
}

/** @param {import("../../../shell/match.js").Match<Arcade>} match */
export function followWithSound({ game, clock, ticked, moved }) {
  let [head, award, bonus] = [game.path.at(-1), game.awards.at(-1), game.bonus];
  let beatAt = 0;
  /** @type {(name: string, step?: number) => void} */
  const play = (name, step) => {
    if (wants.sound) sounds?.playEffect(name, step);
  };
  moved.listen(([, kind]) => {
    if (kind === "hold" || (kind === "lay" && game.isDrop)) play(kind === "hold" ? kind : "drop");
  });
  ticked.listen(() => {
    if (!sounds || !clock.running || game.over) return;
    const time = clock.now();
    const tension = tensionOf(game, time);
    const [newHead, newAward] = [game.path.at(-1), game.awards.at(-1)];
    if (newHead && newHead !== head) play(PIECES[game.pieces[newHead.cell]].kind);
    if (newAward && newAward !== award) play(newAward.kind, game.crossings);
    if (game.bonus !== bonus && game.bonus?.end) play("end");
    [head, award, bonus] = [newHead, newAward, game.bonus];
    if (tension && time - beatAt > 900 - 650 * tension) {
      beatAt = time;
      play("heartbeat");
    }
    if (wants.music && !document.hidden) sounds.keepMusicGoing(game.level, tension);
  });
}

readWishes();
preferences.changed.listen(readWishes);
