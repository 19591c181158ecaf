"""A grid laid out at one size: its cells, and what lies beyond each of their sides."""

from array import array
from cmath import rect
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from math import pi, radians, tan
from typing import NamedTuple

from .game import ReplayError, choose
from .grids import GRIDS, Grid, Part

MAX_SIDE = 100
MAX_CELLS = MAX_SIDE**2
COMPASS = ("e", "ne", "n", "nw", "w", "sw", "s", "se")


class Site(NamedTuple):
    """A place in the endless grid. `along` counts units in a row, and slants with any stagger."""

    along: int
    row: int
    part: int


class Tiling(NamedTuple):
    """Tables by side are read at `stride * cell + face`."""

    grid: str
    columns: int
    rows: int
    stride: int  # the most sides that a cell has
    middle: int  # the cell of the pump, unless it is a hole
    sites: Sequence[Site]  # per cell
    sides: bytes  # per cell, how many it has
    beyond: Sequence[int]  # per side, the next cell or -1
    backs: bytes  # per side, the face of the next cell that looks back


def check_size(width: int, height: int, wrap: bool) -> None:
    if max(width, height) > MAX_SIDE:
        raise ReplayError(f"The board is too big: a side can be {MAX_SIDE} cells at most.")
    if min(width, height) < 2 + wrap:
        raise ReplayError("The board is too small: a side needs 2 cells, or 3 if it wraps.")


@lru_cache(maxsize=64)  # enough for every ranked board
def make_tiling(name: str, width: int, height: int, wrap: bool) -> Tiling:
    grid = choose("grid", name, GRIDS)
    check_size(width, height, wrap)
    layout = _Layout(grid, *grid.units(width, height, wrap), wrap)
    if layout.columns * layout.rows * len(grid.parts) > MAX_CELLS:
        raise ReplayError("The board is too big: it can have 10,000 cells at most.")
    sites, links = layout.sites(), _links(name)
    counts = [part.sides for part in grid.parts]
    stride = max(counts)
    beyond, backs = array("h", [-1]) * (stride * len(sites)), bytearray(stride * len(sites))
    for cell, (along, row, part) in enumerate(sites):
        for place, (step, back) in enumerate(links[part], stride * cell):
            beyond[place] = layout.cell_at(along + step.along, row + step.row, step.part)
            backs[place] = back
        if wrap and len({cell, *beyond[stride * cell : place + 1]}) <= counts[part]:
            raise ReplayError("The board is too small to wrap: two tiles would meet twice.")
    middle = layout.number(layout.columns // 2, layout.rows // 2, counts.index(stride))
    sides = bytes(counts[site.part] for site in sites)
    return Tiling(
        name, layout.columns, layout.rows, stride, middle, sites, sides, beyond, bytes(backs)
    )


def side_names(tiling: Tiling, cell: int) -> list[str]:
    """The point of the compass that each side of a cell faces most nearly."""
    grid = GRIDS[tiling.grid]
    angles = _angles(grid, grid.parts[tiling.sites[cell].part])
    if grid.rhombic:  # its pipes meet its sides at a slant
        angles = [angle + (30, -30)[face % 2] for face, angle in enumerate(angles)]
    return [COMPASS[round(angle / 45) % 8] for angle in angles]


def centre(grid: Grid, site: Site) -> complex:
    """Where a cell is, with y upwards."""
    part, (across, down) = grid.parts[site.part], grid.pitch
    unit = complex((site.along + grid.staggered * site.row / 2) * across, -site.row * down)
    return unit + rect(part.distance, radians(part.bearing))


class _Layout(NamedTuple):
    """How the sites of a board are numbered."""

    grid: Grid
    columns: int
    rows: int
    wrap: bool

    def number(self, column: int, row: int, part: int) -> int:
        unit = row * self.columns + column
        if self.grid.by_part:
            return part * self.columns * self.rows + unit
        return unit * len(self.grid.parts) + part

    def cell_at(self, along: int, row: int, part: int) -> int:
        if not self.wrap:
            column = along + self._indent(row, part)
            inside = 0 <= column < self.columns and 0 <= row < self.rows
            return self.number(column, row, part) if inside else -1
        laps, row = divmod(row, self.rows)
        if self.grid.twist is not None:
            along += self._indent(row, part) - laps * (self.grid.twist - (self.rows + 1) // 2)
        return self.number(along % self.columns, row, part)

    def sites(self) -> list[Site]:
        """By cell. They fill a rectangle even where the numbering slants, about the middle row."""
        slants = self.wrap and self.grid.twist is None
        lead = self._indent(self.rows // 2, 0) if slants else 0
        places = product(range(self.columns), range(self.rows), range(len(self.grid.parts)))
        sites = (Site(x + lead - self._indent(y, part), y, part) for x, y, part in places)
        return sorted(sites, key=lambda site: self.cell_at(*site))

    def _indent(self, row: int, part: int) -> int:
        """A site's column, less its `along`."""
        return (row + self.grid.parts[part].lags) // 2 if self.grid.staggered else 0


def _angles(grid: Grid, part: Part) -> list[int]:
    """The ways from a part's centre to the middles of its sides."""
    turns = (0, 120, 180, 300) if grid.rhombic else range(0, 360, 360 // part.sides)
    return [part.facing + turn for turn in turns]


def side_middles(grid: Grid, site: Site) -> list[complex]:
    part = grid.parts[site.part]
    reach = 0.5 / tan(pi / part.sides)
    return [centre(grid, site) + rect(reach, radians(angle)) for angle in _angles(grid, part)]


@cache
def _links(name: str) -> list[list[tuple[Site, int]]]:
    """By part and face: the site beyond, and its face that has the same middle."""
    grid = GRIDS[name]
    parts = range(len(grid.parts))
    near = [
        (site, face, middle)
        for site in map(Site._make, product((-1, 0, 1), (-1, 0, 1), parts))
        for face, middle in enumerate(side_middles(grid, site))
    ]
    return [
        [
            (site, face)
            for own in side_middles(grid, Site(0, 0, part))
            for site, face, middle in near
            if abs(middle - own) < 0.01 and site != (0, 0, part)
        ]
        for part in parts
    ]
