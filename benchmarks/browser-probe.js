// Runs inside the page for browser.py, and watches frames and drawing.

let drawings = 0;
const { prototype } = CanvasRenderingContext2D;
const { clearRect } = prototype;
prototype.clearRect = function (...values) {
  drawings++;
  clearRect.apply(this, values);
};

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
      [began, before] = [performance.now(), drawings];
    });
  };
  const last = () => {
    work = performance.now() - began;
    requestAnimationFrame(() => {
      resolve({ drawn: drawings > before, work: work + performance.now() - began });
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

  /** How many frames are drawn in a while. */
  async rest(duration) {
    const before = drawings;
    await new Promise((resolve) => setTimeout(resolve, duration));
    return drawings - before;
  },
};
