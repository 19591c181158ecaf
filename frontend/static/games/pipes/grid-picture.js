import { Geometry } from "../../rules/geometry.js";

const SIZE = 8;
/** How much of the grid is seen, in tiles. */
const [WIDTH, HEIGHT] = [5.2, 3];

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/**
 * A patch of a grid in the text's colour, with each kind of tile in its own shade.
 * @param {string} grid
 */
export function gridPicture(grid) {
  const geometry = new Geometry({ grid, width: SIZE, height: SIZE, wrap: true, tiles: [] });
  const corner = [(geometry.width - WIDTH) / 2, (geometry.height - HEIGHT) / 2];
  const picture = shape("svg", {
    viewBox: [...corner, WIDTH, HEIGHT].join(" "),
    preserveAspectRatio: "xMidYMid slice",
    fill: "currentColor",
    stroke: "currentColor",
    "stroke-width": 0.07,
    "aria-hidden": "true",
  });
  const tiles = geometry.sites.map(({ part }, cell) => {
    const points = geometry.polygon(cell).flatMap(({ x, y }) => [x, y]);
    return shape("polygon", { points: points.join(" "), "fill-opacity": 0.1 + 0.13 * (part % 3) });
  });
  picture.append(...tiles);
  return picture;
}
