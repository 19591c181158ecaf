// Runs inside the page for browser.py, and watches frames and drawing.

// Every frame clips, and only one that changes the picture clears.
const calls = { clip: 0, clearRect: 0 };
const { prototype } = CanvasRenderingContext2D;
for (const name of Object.keys(calls)) {
  const method = prototype[name];
  prototype[name] = function (...values) {
    calls[name]++;
    method.apply(this, values);
  };
}

let frameTimes = [];
let nextFrame = 0;

function noteFrame(time) {
  frameTimes.push(time);
  nextFrame = requestAnimationFrame(noteFrame);
}

/** Whether the frame after the next tap is drawn, and the script time that tap and frame take. */
function followTap(resolve) {
  let [began, work, before] = [0, 0, 0];
  const first = () => {
    began = performance.now();
    // Asked for before the game asks, so this runs at the start of the frame.
    requestAnimationFrame(() => {
      [began, before] = [performance.now(), calls.clearRect];
    });
  };
  const last = () => {
    work = performance.now() - began;
    requestAnimationFrame(() => {
      resolve({ drawn: calls.clearRect > before, work: work + performance.now() - began });
    });
  };
  addEventListener("pointerup", first, { capture: true, once: true });
  addEventListener("pointerup", last, { once: true });
}

window.probe = {
  startFrames() {
    frameTimes = [];
    requestAnimationFrame(noteFrame);
  },

  stopFrames() {
    const gaps = frameTimes.slice(1).map((time, index) => time - frameTimes[index]);
    cancelAnimationFrame(nextFrame);
    return gaps;
  },

  async awaitTap() {
    // The last tile must have stopped spinning, or its frames would count for this tap.
    await this.rest(250);
    this.tap = new Promise(followTap);
  },

  /** The time from the next tap until the frame in which a new board can be played. */
  awaitBoard() {
    this.board = new Promise((resolve) => {
      const game = document.querySelector("#game");
      let began = 0;
      const begin = ({ timeStamp }) => {
        began = timeStamp;
      };
      addEventListener("pointerup", begin, { once: true });
      const watcher = new MutationObserver(() => {
        if (game.dataset.card || game.querySelector("#count").textContent !== "0") return;
        watcher.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - began));
      });
      watcher.observe(game, { attributeFilter: ["aria-busy"] });
    });
  },

  /** How many frames are drawn in a while. */
  async rest(duration) {
    const before = calls.clip;
    await new Promise((resolve) => setTimeout(resolve, duration));
    return calls.clip - before;
  },
};
