"""A game's board before its first move."""

from collections.abc import Iterator
from functools import singledispatch
from itertools import islice
from math import cos, sqrt, tau
from typing import NamedTuple

from PIL import Image

from frontend.previews.pen import (
    BRASS,
    BRASS_SHADE,
    BRASS_SHINE,
    BREW,
    DRY,
    FLOOR,
    OUTLINE,
    WATER,
    Pen,
)
from games.rules.arcade import level as arcade
from games.rules.arcade.game import Arcade
from games.rules.board import Board, distances
from games.rules.game import Game, Header
from games.rules.grids import GRIDS
from games.rules.level import CELLS, HEIGHT, WIDTH, Level
from games.rules.replay import rules_for
from games.rules.rush import Rush, deal_queue
from games.rules.sprint import Sprint
from games.rules.tile import OPEN_FACES
from games.rules.tiling import centre, side_middles
from games.rules.turning import Turning

Room = tuple[int, int]

MARGIN = 0.1
BORE = 0.38
QUEUE_LENGTH = 5
SQUARE = (-0.5 - 0.5j, 0.5 - 0.5j, 0.5 + 0.5j, -0.5 + 0.5j)


class Cell(NamedTuple):
    centre: complex
    middles: list[complex]
    # Side `face` runs from corner `face` to the next.
    corners: list[complex]


def draw_board(header: Header, room: Room) -> Image.Image | None:
    """As large as fits in `room`. None for a game that only the browser can draw."""
    return _draw(rules_for(header)(header), header, room)


@singledispatch
def _draw(game: Game, header: Header, room: Room) -> Image.Image | None:
    return None


@_draw.register
def _draw_turning(game: Turning, header: Header, room: Room) -> Image.Image:
    board = game.board
    cells = {number: _cell(board, number) for number, tile in enumerate(board.tiles) if tile}
    pen = Pen([corner for cell in cells.values() for corner in cell.corners], room, MARGIN)
    tightest = min(abs(cell.middles[0] - cell.centre) for cell in cells.values())
    bore, steps = min(BORE, 0.95 * tightest), distances(board, board.tiles)
    for cell in cells.values():
        pen.tile(cell.centre, cell.corners)
    for number, cell in cells.items():
        ends = [cell.middles[face] for face in OPEN_FACES[board.tiles[number]]]
        pen.pipe(cell.centre, ends, bore, DRY if steps[number] < 0 else WATER)
    for number, cell in cells.items():
        for face, corner in enumerate(cell.corners):
            if board.neighbours[board.tiling.stride * number + face] < 0:
                pen.wall(corner, cell.corners[(face + 1) % len(cell.corners)])
    pen.pump(cells[board.pump].centre, 0.85 * bore, WATER)
    return pen.finish()


def _cell(board: Board, number: int) -> Cell:
    """Scaled so that a tile's area is 1 on average."""
    grid, site = GRIDS[board.grid], board.tiling.sites[number]
    scale = sqrt(len(grid.parts) / (grid.pitch[0] * grid.pitch[1]))
    hub = centre(grid, site).conjugate() * scale
    middles = [middle.conjugate() * scale for middle in side_middles(grid, site)]
    stretch = 1 / (1 + cos(tau / len(middles)))
    corners = [
        hub + (middles[face - 1] + middle - 2 * hub) * stretch
        for face, middle in enumerate(middles)
    ]
    return Cell(hub, middles, corners)


@_draw.register
def _draw_sprint(game: Sprint, header: Header, room: Room) -> Image.Image:
    return _draw_turning(game.puzzle, header, room)


@_draw.register
def _draw_rush(game: Rush, header: Header, room: Room) -> Image.Image:
    return _draw_table(game.level, deal_queue(header["seed"]), room)


@_draw.register
def _draw_arcade(game: Arcade, header: Header, room: Room) -> Image.Image:
    level = arcade.deal_level(header["seed"], 1)
    return _draw_table(level, level.queue, room)


def _draw_table(level: Level | arcade.Level, queue: Iterator[int], room: Room) -> Image.Image:
    def at(cell: int) -> complex:
        return complex(cell % WIDTH + 0.5, cell // WIDTH + 0.5)

    def square(middle: complex, size: float) -> list[complex]:
        return [middle + corner * size for corner in SQUARE]

    rim = [0, WIDTH, complex(WIDTH, HEIGHT), complex(0, HEIGHT)]
    pen = Pen([*rim, -1.3j], room, MARGIN)
    for place, piece in enumerate(islice(queue, QUEUE_LENGTH)):
        middle = complex(2.7 + 1.15 * place, -0.8)
        if place == 0:
            pen.polygon(square(middle, 1.14), BRASS_SHINE)
        pen.tile(middle, square(middle, 1))
        pen.pipe(middle, [middle + _way(face) / 2 for face in OPEN_FACES[piece]], BORE, DRY)
    for cell in range(CELLS):
        is_shaded = (cell % WIDTH + cell // WIDTH) % 2
        pen.tile(at(cell), square(at(cell), 1), "#1d2936" if is_shaded else FLOOR)
    for crate in map(at, level.crates):
        for size, colour in ((0.86, OUTLINE), (0.8, BRASS), (0.58, BRASS_SHADE)):
            pen.polygon(square(crate, size), colour)
        for slant in SQUARE[:2]:
            pen.stroke([crate - 0.62 * slant, crate + 0.62 * slant], 0.11, BRASS)
    for index, corner in enumerate(rim):
        pen.wall(rim[index - 1], corner)
    tank, way = at(level.tank), _way(OPEN_FACES[level.facing][0])
    pen.pipe(tank, [tank + way / 2], BORE, BREW)
    for radius, colour in ((0.42, OUTLINE), (0.39, BRASS), (0.3, BREW.body)):
        pen.disc(tank, radius, colour)
    arrow = (0.22, -0.12 + 0.17j, -0.12 - 0.17j)
    pen.polygon([tank + way * point for point in arrow], BRASS_SHINE)
    return pen.finish()


def _way(face: int) -> complex:
    """Out through a square's side."""
    return (-1j) ** face
