import { gettext } from "../../lib/messages.js";

/** What a lesson says of each idea, while a tile that shows it is marked. @type {Record<string, string>} */
export const IDEAS = {
  wall: gettext(
    "Tap a tile to turn it. No pipe can point at a wall, so the marked tile has only one way to lie.",
  ),
  neighbour: gettext(
    "A settled tile tells you about the next: meet its pipes, and keep away from its blank sides.",
  ),
  ends: gettext("Two dead ends never pair, because they would be cut off from the rest."),
  loop: gettext(
    "Pipes never close a loop. One way of the marked tile would make one through the lit tiles.",
  ),
  "cut-off": gettext(
    "Every tile must reach the pump. One way of the marked tile would seal lit tiles off.",
  ),
  wrap: gettext(
    "This board has no rim: a pipe that leaves one edge comes back at the other. The marked tile must reach across.",
  ),
  holes: gettext(
    "A hole is as good as a wall: no pipe can point into one. That leaves the marked tile only one way to lie.",
  ),
  "inner-walls": gettext(
    "A wall inside the board blocks pipes from both sides. That leaves the marked tile only one way to lie.",
  ),
  flow: gettext(
    "The water is coming, and a filled tile is fixed. Turn the marked tile before the water gets there.",
  ),
  "what-if": gettext(
    "Stuck? Take a tile with two ways left, and try one in your head. One way of the marked tile soon goes wrong among the lit tiles.",
  ),
  hexagonal: gettext(
    "A hexagon has six sides, so a tap turns it by a sixth. All that you know still holds: start at the rim.",
  ),
  triangular: gettext(
    "A triangle has three sides, so a tap turns it by a third. With so few ways to lie, its neighbours soon settle it.",
  ),
  octagonal: gettext(
    "An octagon has eight sides, and a tap turns it by an eighth. The small squares between them often settle first.",
  ),
  etrat: gettext(
    "Stripes of squares and triangles take turns. A tap turns each tile by one of its own sides.",
  ),
  cube: gettext(
    "Each face of a cube is a tile with four sides. Pipes run over the folds, from face to face.",
  ),
  trihexagonal: gettext(
    "Here hexagons touch only triangles. Settle the triangles, and they will settle the hexagons.",
  ),
  snubsquare: gettext(
    "The squares lean, with triangles between them. Follow each pipe to the side that it really crosses.",
  ),
  rhombitrihexagonal: gettext(
    "Each hexagon is the hub of a wheel of squares and triangles. Work from the small tiles inwards.",
  ),
};
