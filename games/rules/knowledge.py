"""What is known for certain about a board's solutions.

That is facts about sides, and the groups of tiles that open sides join.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .board import Board
from .ways import FITS, FORCED, SHAPES, UNKNOWN, list_ways

# By a sum of sides: their places among a cell's four neighbours.
_FACES = [[face for face in range(4) if sides >> face & 1] for sides in range(16)]

# By facts: for each side that they speak of, its place, what that tells the tile beyond, and
# whether it is open.
_TOLD = [
    [(face, (facts >> face & 17) << (face ^ 2), facts >> face & 1) for face in _FACES[15 - unknown]]
    for facts, unknown in enumerate(UNKNOWN)
]


@dataclass(slots=True)
class Knowledge:
    neighbours: Sequence[int]
    ways: Sequence[int]  # per cell, its ways but for those that lead only to dead ends
    facts: list[int]  # per cell
    leaders: list[int]  # per cell, a tile nearer to its group's leader, or itself
    loose: list[int]  # per leader, how many of the group's openings are not yet joined
    groups: int  # how many there are

    @classmethod
    def of(cls, board: Board, tiles: Sequence[int] = ()) -> "Knowledge":
        """What can be seen at a glance: walls, and where the dead ends are."""
        tiles = tiles or board.tiles
        loose = [tile.bit_count() for tile in tiles]
        groups = len(tiles) - tiles.count(0)
        ways, facts = [], []
        for cell, tile in enumerate(tiles):
            walls, onward = 0, 15
            for face in range(4):
                other = board.neighbours[4 * cell + face]
                if other < 0:
                    walls |= 1 << face
                elif loose[other] == 1:
                    onward ^= 1 << face
            closed = FITS[onward << 4] if tile and loose[cell] + 1 < groups else 0
            ways.append(SHAPES[tile] & ~closed)
            facts.append(walls << 4)
        return cls(board.neighbours, ways, facts, list(range(len(tiles))), loose, groups)

    def copy(self) -> "Knowledge":
        return Knowledge(
            self.neighbours, self.ways, self.facts[:], self.leaders[:], self.loose[:], self.groups
        )

    def options(self, cell: int) -> int:
        """The ways that agree with the facts about a cell."""
        return self.ways[cell] & FITS[self.facts[cell]]

    def unsettled(self, cells: Iterable[int]) -> list[int]:
        return [cell for cell in cells if UNKNOWN[self.facts[cell]]]

    def beyond(self, cell: int, sides: int) -> list[int]:
        """The tiles beyond some sides of a cell."""
        return [other for face in _FACES[sides] if (other := self.neighbours[4 * cell + face]) >= 0]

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
        news = FORCED[options] & ~facts[cell]
        if not news:
            return options > 0
        facts[cell] |= news
        for face, fact, is_open in _TOLD[news]:
            other = self.neighbours[4 * cell + face]
            facts[other] |= fact
            changed.append(other)
            if is_open and not self._join(cell, other):
                return False
        return True

    def fault(self, cell: int, way: int) -> str:
        """What turning a cell one way would do to the groups: "loop", "cut-off" or nothing."""
        joined = [self.leader(cell)]
        loose = self.loose[joined[0]]
        for face in _FACES[way & ~self.facts[cell]]:
            leader = self.leader(self.neighbours[4 * cell + face])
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
