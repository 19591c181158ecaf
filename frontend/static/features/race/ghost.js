import { Stage } from "../../board/stage.js";
import { Playback } from "../../shell/playback.js";
import { withTouches } from "../../shell/replays/screen.js";

/**
 * @import { Match } from "../../shell/match.js"
 * @import { Loaded } from "../../shell/replays/recording.js"
 */

/** Longer than the gap between a match's ticks, so that no move is drawn late. */
const NOTICE = 300;

/** The original game on a small board, played by the clock of the game that races it. */
export class Ghost {
  #stage;

  /**
   * @param {HTMLElement} element
   * @param {Loaded} recording
   */
  constructor(element, recording) {
    this.#stage = new Stage(element);
    this.recording = recording;
  }

  /**
   * @param {Match} match
   * @returns {Playback}
   */
  follow(match) {
    const { Rules, replay, drawing } = this.recording;
    const playback = new Playback(Rules, replay, match.clock);
    const draw = withTouches(drawing, playback);
    const isDue = () =>
      (replay.moves[playback.moves.length]?.[0] ?? Infinity) < match.clock.now() + NOTICE;
    let [moving, drawn] = [false, 0];
    this.#stage.show(
      {
        ...drawing,
        draw(painter, game, scene) {
          [moving, drawn] = [draw(painter, game, scene), scene.moves.length];
          return moving || isDue();
        },
      },
      playback,
    );
    match.ticked.listen(() => {
      playback.tick();
      if (moving || isDue() || drawn !== playback.moves.length) this.#stage.redraw();
    });
    return playback;
  }
}
