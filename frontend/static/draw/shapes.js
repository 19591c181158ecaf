/** @typedef {CanvasRenderingContext2D} Pen */

/** @type {(pen: Pen, x: number, y: number, radius: number, fill: string | CanvasGradient) => void} */
export function disc(pen, x, y, radius, fill) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

/** @type {(pen: Pen, x: number, y: number, width: number, height: number, radius: number, fill: string | CanvasGradient) => void} */
export function box(pen, x, y, width, height, radius, fill) {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fillStyle = fill;
  pen.fill();
}

/**
 * Strokes lines, each a list of points.
 * @type {(pen: Pen, lines: number[][][], width: number, colour: string) => void}
 */
export function stroke(pen, lines, width, colour) {
  pen.beginPath();
  for (const points of lines) {
    pen.moveTo(points[0][0], points[0][1]);
    for (const [x, y] of points) pen.lineTo(x, y);
  }
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

/**
 * Evenly spaced colours along a line.
 * @type {(pen: Pen, line: [number, number, number, number], colours: string[]) => CanvasGradient}
 */
export function blend(pen, line, colours) {
  const gradient = pen.createLinearGradient(...line);
  for (const [index, colour] of colours.entries()) {
    gradient.addColorStop(index / (colours.length - 1), colour);
  }
  return gradient;
}
