"""The nine grids. Each is a unit of a few polygons that repeats in rows and columns.

Every side is 1 long. Angles are in degrees, anticlockwise from east. Sizes, the order of cells and
the values of openings are those of hexapipes, so that its files fit. Stored games depend on them.
"""

from collections.abc import Callable
from math import ceil, cos, floor, radians, sqrt
from typing import NamedTuple

SQUARE = "square"
ROOT2, ROOT3, ROOT6 = sqrt(2), sqrt(3), sqrt(6)

Units = Callable[[int, int, bool], tuple[int, int]]


class Part(NamedTuple):
    """One polygon of a unit. Its sides are numbered anticlockwise."""

    sides: int
    facing: int  # the way from its centre to the middle of side 0
    distance: float = 0  # of its centre from the unit's
    bearing: int = 0  # of its centre from the unit's
    openings: tuple[int, ...] = ()  # each side's value in a hexapipes file, unless 1, 2, 4 and on
    needs: int = 2  # the dealer leaves it out where it has fewer neighbours
    lags: bool = False  # whether, in odd rows, it is numbered with the unit to its right


class Grid(NamedTuple):
    parts: tuple[Part, ...]
    pitch: tuple[float, float]  # from column to column, and from row to row
    # The columns and rows of units, from a board's width and height and whether it wraps.
    units: Units = lambda width, height, _wrap: (width, height)
    staggered: bool = False  # whether each row lies half a column on from the last
    # How many columns to the right a staggered board repeats below itself, less a half if its
    # rows are odd in number. Without it, a wrapping board's columns slant with the stagger.
    twist: int | None = None
    by_part: bool = False  # whether cells are numbered part by part, and not unit by unit
    rhombic: bool = False  # whether its parts are squares seen at a slant
    # The parts that a walled board's last row lacks if its height is even.
    half_row: tuple[int, ...] = ()


def _shrunk(width: int, height: int, by: float, more: int = 0) -> tuple[int, int]:
    return floor(width / by + 0.5) + more, floor(height / by + 0.5) + more


def _cubes(width: int, height: int, wrap: bool) -> tuple[int, int]:
    share = 0.58 if wrap else 0.67
    return floor(width * share + 0.5), floor(height * share + 0.5)


def _rosettes(width: int, height: int, wrap: bool) -> tuple[int, int]:
    if wrap:
        return _shrunk(width, height, ROOT6)
    rim = (width + height) / (4 * width * height)
    share = rim + sqrt(1 / 6 + rim * rim)
    return ceil(width * share), ceil(height * share)


GRIDS = {
    SQUARE: Grid((Part(4, 0),), pitch=(1, 1)),
    "hexagonal": Grid((Part(6, 0),), pitch=(ROOT3, 1.5), staggered=True, twist=1),
    "octagonal": Grid(
        (Part(8, 0), Part(4, 45, 1 + 1 / ROOT2, -45, (2, 8, 32, 128), needs=4)),
        pitch=(1 + ROOT2, 1 + ROOT2),
        by_part=True,
    ),
    "etrat": Grid(
        (
            Part(3, 30, 0.5 + ROOT3 / 6, 90, (1, 4, 8)),
            Part(4, 0),
            Part(3, -30, 0.5 + ROOT3 / 6, -90),
        ),
        pitch=(1, 1 + ROOT3 / 2),
        units=lambda width, height, _wrap: (width, height // 2 + 1),
        staggered=True,
        twist=1,
        half_row=(1, 2),
    ),
    "cube": Grid(
        (Part(4, 90, 0.5, -30), Part(4, 210, 0.5, 90), Part(4, 330, 0.5, 210)),
        pitch=(ROOT3, 1.5),
        units=_cubes,
        staggered=True,
        twist=1,
        rhombic=True,
    ),
    "trihexagonal": Grid(
        (
            Part(6, 30),
            Part(3, -30, 2 / ROOT3, 30, (32, 2, 8), lags=True),
            Part(3, 30, 2 / ROOT3, -30, (1, 4, 16), lags=True),
        ),
        pitch=(2, ROOT3),
        units=lambda width, height, _wrap: _shrunk(width, height, ROOT3),
        staggered=True,
        twist=0,
    ),
    "snubsquare": Grid(
        (
            Part(4, 15, 1 / ROOT2, 150),
            Part(3, -45, 1 / ROOT3, 75),
            Part(3, 15, 1 / ROOT3, 15, (1, 4, 8)),
            Part(4, -15, 1 / ROOT2, -60),
            Part(3, -15, 1 / ROOT3, -135),
            Part(3, 45, 2 / ROOT3, -135, (1, 4, 8)),
        ),
        pitch=(2 * cos(radians(15)), 2 * cos(radians(15))),
        units=lambda width, height, _wrap: _shrunk(width, height, ROOT6),
    ),
    "rhombitrihexagonal": Grid(
        (
            Part(6, 0, openings=(1, 2, 8, 16, 32, 128), needs=6),
            Part(4, 0, (1 + ROOT3) / 2, 0, (1, 4, 16, 64)),
            Part(3, 30, 1 + 1 / ROOT3, 30, (2, 8, 64)),
            Part(4, 60, (1 + ROOT3) / 2, 60, (2, 8, 32, 128)),
            Part(3, 90, 1 + 1 / ROOT3, 90, (4, 32, 128)),
            Part(4, 30, (1 + ROOT3) / 2, 120, (2, 8, 32, 128)),
        ),
        pitch=(1 + ROOT3, (3 + ROOT3) / 2),
        units=_rosettes,
        staggered=True,
    ),
    "triangular": Grid(
        (Part(3, 30, ROOT3 / 6, -30, (1, 4, 8)), Part(3, -30, ROOT3 / 6, 150)),
        pitch=(1, ROOT3 / 2),
        units=lambda width, height, wrap: _shrunk(width, height, ROOT2, more=0 if wrap else 1),
        staggered=True,
    ),
}
