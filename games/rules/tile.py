"""A tile or piece is the sum of its openings. A side is a tile with one opening.

A cell's sides are 1, 2, 4 and on, going anticlockwise. A "face" is a side's number, from 0.
The named sides and turns are those of a square.
"""

RIGHT, UP, LEFT, DOWN = SIDES = (1, 2, 4, 8)
CROSS = 15
MOST_SIDES = 8

# By tile: the faces of its openings.
OPEN_FACES = [
    tuple(face for face in range(MOST_SIDES) if tile >> face & 1) for tile in range(1 << MOST_SIDES)
]


def full_tile(sides: int) -> int:
    """The tile that is open on every side."""
    return (1 << sides) - 1


def turned(tile: int, steps: int, sides: int) -> int:
    """A tile after some clockwise steps, from 0 to `sides`."""
    return (tile >> steps | tile << (sides - steps)) & ((1 << sides) - 1)


def clockwise(tile: int) -> int:
    return turned(tile, 1, len(SIDES))


def anticlockwise(tile: int) -> int:
    return turned(tile, 3, len(SIDES))


def opposite(tile: int) -> int:
    """The side across from a side, or a tile after a half turn."""
    return turned(tile, 2, len(SIDES))


def turns_between(tile: int, target: int, sides: int = 4) -> int:
    """The fewest clockwise steps from `tile` to `target`, which has the same shape."""
    for steps in range(sides - 1):
        if turned(tile, steps, sides) == target:
            return steps
    return sides - 1
