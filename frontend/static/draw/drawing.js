/**
 * What a renderer is, and what it is told. Lengths are in cells: a tile's area is 1 on average.
 *
 * @import { Board } from "../rules/board.js"
 * @import { Move } from "../rules/game.js"
 * @import { Form } from "./form.js"
 * @import { Painter } from "./painter.js"
 *
 * @typedef {[x: number, y: number]} Point
 * @typedef {[x: number, y: number, form?: Form]} Spot where a tile lies: half a cell left of its
 *   centre and above it, which on squares is its column and row. A square needs no form.
 *
 * @typedef {object} Seat a tile's place in the picture
 * @property {Spot} spot
 * @property {number} cell
 * @property {number} edge its sides that lie on the picture's edge
 *
 * @typedef {object} Shape
 * @property {number} width
 * @property {number} height
 * @property {number} margin room around the board
 * @property {boolean} [wrap]
 * @property {boolean} [upright] whether the board is shown a quarter turn clockwise
 * @property {Board} [board] the one that lays the tiles out, if they are not squares
 *
 * @typedef {object} View how the board lies on the canvas
 * @property {number} size a cell's side, in device pixels
 * @property {number} left of the board's corner, in device pixels
 * @property {number} top
 * @property {number} columns the board's width on the screen
 * @property {number} rows
 * @property {Seat[]} seats one for each cell
 * @property {Seat[]} glimpses the tiles that show again across a wrapping board's edges
 * @property {(cell: number) => Spot} spot
 * @property {(cell: number) => Form} form
 * @property {(cell: number) => {row: number, column: number}} place as it is spoken, from 1
 * @property {(tile: number) => number} shown a tile or side as it appears on the screen
 *
 * @typedef {object} Scene what a picture depends on besides the game
 * @property {number} time
 * @property {Move[]} moves those made so far
 * @property {number} cursor the cell under the mouse or the keyboard's focus, or -1
 * @property {boolean} calm whether the player asked for less motion
 * @property {boolean} plain whether pipes are flat lines, and not steel and brass
 * @property {boolean} groups whether every joined group has a colour, and not only the pump's
 */

/**
 * @template G
 * @typedef {object} Drawing
 * @property {(game: G, portrait: boolean) => Shape} shape
 * @property {(game: G) => unknown} [shapeKey] changes with the shape, if that can during a game
 * @property {(game: G, layout: View) => (cell: number) => string} [describe] for screen readers
 * @property {(painter: Painter, game: G, scene: Scene) => boolean} draw says if anything still moves
 */

export {};
