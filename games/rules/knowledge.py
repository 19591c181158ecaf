"""What is known for certain about a board's solutions.

That is facts about sides, and the groups of tiles that open sides join.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .board import Board
from .tile import OPEN_FACES
from .tiling import MAX_CELLS
from .ways import Tables, list_ways, shape_of, tables_for

_SQUARE_BACKS = bytes((2, 3, 0, 1)) * MAX_CELLS
_CELLS_COPIED_IN_A_STEP = 128


@dataclass(slots=True)
class Knowledge:
    neighbours: Sequence[int]
    ways: Sequence[int]  # per cell, its ways but for those that lead only to dead ends
    facts: list[int]  # per cell
    leaders: list[int]  # per cell, a tile nearer to its group's leader, or itself
    loose: list[int]  # per leader, how many of the group's openings are not yet joined
    groups: int  # how many there are
    backs: bytes = _SQUARE_BACKS
    tables: Tables = tables_for(4)  # noqa: RUF009 (it is never changed)

    @classmethod
    def of(cls, board: Board, tiles: Sequence[int] = ()) -> "Knowledge":
        """What can be seen at a glance: walls, and where the dead ends are."""
        tiles = tiles or board.tiles
        loose = [tile.bit_count() for tile in tiles]
        groups = len(tiles) - tiles.count(0)
        neighbours, backs = board.neighbours, board.tiling.backs
        tables = stride, every_side, _, fits, _ = tables_for(board.tiling.stride)
        facts = [0] * len(tiles)
        onward = [every_side] * len(tiles)  # the sides that face no dead end
        for place, other in enumerate(neighbours):
            if other < 0:
                facts[place // stride] |= 1 << (stride + place % stride)
            elif loose[other] == 1:
                onward[place // stride] ^= 1 << (place % stride)
        ways = [
            shape & ~fits[sides << stride] if 0 < openings < groups - 1 else shape
            for shape, sides, openings in zip(
                map(shape_of, tiles, board.tiling.sides), onward, loose, strict=True
            )
        ]
        return cls(neighbours, ways, facts, list(range(len(tiles))), loose, groups, backs, tables)

    @property
    def copying_steps(self) -> int:
        """What a copy costs of the solver's budget."""
        return len(self.facts) // _CELLS_COPIED_IN_A_STEP

    def copy(self) -> "Knowledge":
        changing = self.facts[:], self.leaders[:], self.loose[:], self.groups
        return Knowledge(self.neighbours, self.ways, *changing, self.backs, self.tables)

    def options(self, cell: int) -> int:
        """The ways that agree with the facts about a cell."""
        return self.ways[cell] & self.tables.fits[self.facts[cell]]

    def unknown_sides(self, cell: int) -> int:
        return self.tables.unknown[self.facts[cell]]

    def open_sides(self, cell: int) -> int:
        return self.facts[cell] & self.tables.every_side

    def unsettled(self, cells: Iterable[int]) -> list[int]:
        unknown, facts = self.tables.unknown, self.facts
        return [cell for cell in cells if unknown[facts[cell]]]

    def beyond(self, cell: int, sides: int) -> list[int]:
        """The tiles beyond some sides of a cell."""
        first, neighbours = self.tables.stride * cell, self.neighbours
        return [other for face in OPEN_FACES[sides] if (other := neighbours[first + face]) >= 0]

    def around(self, cell: int) -> list[int]:
        return self.beyond(cell, self.tables.every_side)

    def leader(self, cell: int) -> int:
        leaders = self.leaders
        while leaders[cell] != cell:
            leaders[cell] = cell = leaders[leaders[cell]]
        return cell

    def narrow(self, cell: int, options: int, changed: list[int]) -> bool:
        """Record that a cell lies one of the ways in `options`, or return False if it cannot.

        The neighbours that this tells something are added to `changed`.
        """
        facts = self.facts
        stride, every_side, unknown, _, forced = self.tables
        news = forced[options] & ~facts[cell]
        if not news:
            return options > 0
        facts[cell] |= news
        for face in OPEN_FACES[every_side ^ unknown[news]]:
            place = stride * cell + face
            other, back = self.neighbours[place], 1 << self.backs[place]
            changed.append(other)
            if news >> face & 1:
                facts[other] |= back
                if not self._join(cell, other):
                    return False
            else:
                facts[other] |= back << stride
        return True

    def fault(self, cell: int, way: int) -> str:
        """What turning a cell one way would do to the groups: "loop", "cut-off" or nothing."""
        joined = [self.leader(cell)]
        loose = self.loose[joined[0]]
        for face in OPEN_FACES[way & ~self.facts[cell]]:
            leader = self.leader(self.neighbours[self.tables.stride * cell + face])
            if leader in joined:
                return "loop"
            joined.append(leader)
            loose += self.loose[leader] - 2
        return "cut-off" if not loose and len(joined) < self.groups else ""

    def sound_options(self, cell: int) -> int:
        """A cell's options that make no loop and cut off no group."""
        options = self.options(cell)
        for way in list_ways(options):
            if self.fault(cell, way):
                options ^= 1 << way
        return options

    def _join(self, cell: int, other: int) -> bool:
        a, b = self.leader(cell), self.leader(other)
        self.leaders[b] = a
        self.loose[a] += self.loose[b] - 2
        self.groups -= 1
        return a != b and (self.loose[a] > 0 or self.groups == 1)
